//! Prints the protocol's JSON Schema, as kept in `schema.json`.

fn main() {
    println!("{:#}", reversi_protocol::schema());
}
