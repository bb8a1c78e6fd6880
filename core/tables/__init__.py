"""Tables in and out, in the forms that people really save them."""
