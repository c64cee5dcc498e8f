module $module

go $go
