from sleigh.runner.progress.monitor import Frame, frames_in_dump


def test_a_dump_may_name_any_file():
    dump = 'Thread 0x1 (most recent call first):\n  File "/J\\xfcl/\\u96ea.py", line 3 in part1\n'
    assert frames_in_dump(dump) == [Frame("/Jül/雪.py", 3, "part1")]
