//! The runner works in any checkout, and asks cargo seldom.
