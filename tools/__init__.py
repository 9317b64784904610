"""Programs for developers: art, sound and benchmarks. Playing needs none of them."""
