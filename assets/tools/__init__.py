"""Scripts that build assets/built from the text sources. Playing needs none of them."""
