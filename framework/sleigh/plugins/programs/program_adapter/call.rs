// Sleigh adds this test to its copy of a module, to print what one of the module's functions returns.
#[test]
#[allow(warnings)]
fn sleigh_call() {
    let path = ::std::env::var("SLEIGH_INPUT").unwrap();
    let text = || -> &'static str { Box::leak(::std::fs::read_to_string(&path).unwrap().into_boxed_str()) };
    let lines = || -> Vec<String> { text().lines().map(String::from).collect() };
    println!("\nReturned: {:?}", $call);
}
