module nissy

go 1.19
