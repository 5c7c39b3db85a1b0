//! Links pixman and SDL from the folder that `PEERS_PREFIX` names, as well as
//! from wherever the system keeps its libraries.

fn main() {
    println!("cargo::rerun-if-env-changed=PEERS_PREFIX");
    if let Ok(prefix) = std::env::var("PEERS_PREFIX") {
        println!("cargo::rustc-link-search=native={prefix}/lib");
        println!("cargo::rustc-link-arg=-Wl,-rpath,{prefix}/lib");
    }
}
