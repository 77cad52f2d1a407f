//! Checks the source's shape: which module may use which, and that each key is one sentence.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the top down. A module may use only those after it.
const LAYERS: &[&str] = &[
    "lib",
    "host",
    "server",
    "web",
    "app",
    "moderation",
    "notify",
    "admission",
    "players",
    "inbox",
    "bots",
    "history",
    "ratings",
    "tournament",
    "lobby",
    "matchmaking",
    "study",
    "blocks",
    "live",
    "results",
    "room",
    "alerts",
    "online",
    "cards",
    "delivery",
    "cluster",
    "db",
    "limits",
    "metrics",
    "pool",
    "caller",
    "config",
    "public_url",
    "variables",
    "ids",
    "tasks",
    "text",
    "refusal",
    "time",
];

/// Each source file's text without its tests, by its module's path.
fn sources() -> BTreeMap<Vec<String>, String> {
    fn files(folder: &Path) -> Vec<PathBuf> {
        let paths = fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let paths = paths.filter(|path| path.file_stem().is_some_and(|name| name != "tests"));
        paths
            .flat_map(|path| {
                if path.is_dir() {
                    files(&path)
                } else {
                    vec![path]
                }
            })
            .collect()
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let source = |file: PathBuf| {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let parts = path.iter().map(|part| part.to_str().unwrap().to_owned());
        let text = fs::read_to_string(&file).unwrap();
        let code = text.split("mod tests {").next().unwrap().to_owned();
        (parts.filter(|part| part != "mod").collect(), code)
    };
    files(&root).into_iter().map(source).collect()
}

/// The names that directly follow `prefix`, as in `prefix::a::x` and `prefix::{a, b::x}`.
fn names_after<'a>(prefix: &str, code: &'a str) -> BTreeSet<&'a str> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let paths = code
        .split(prefix)
        .skip(1)
        .flat_map(|rest| match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').collect(),
            None => vec![rest],
        });
    paths
        .filter_map(|path| path.trim().split(|c| !is_in_name(c)).next())
        .collect()
}

#[test]
fn a_module_uses_only_those_below_it() {
    let depth = |name: &str| LAYERS.iter().position(|&layer| layer == name);
    for (module, code) in sources() {
        let own = depth(&module[0]).unwrap_or_else(|| panic!("add {} to LAYERS", module[0]));
        for used in names_after("crate::", &code) {
            assert!(
                depth(used).is_none_or(|depth| depth >= own),
                "{module:?} uses {used}"
            );
            let is_storage = matches!(used, "db" | "cluster" | "results");
            assert!(
                !(module[0] == "web" && is_storage),
                "{module:?} uses {used}"
            );
        }
    }
}

#[test]
fn the_files_of_web_do_not_use_each_other_in_a_circle() {
    let mut uses = BTreeMap::<String, BTreeSet<String>>::new();
    for (module, code) in sources()
        .into_iter()
        .filter(|(module, _)| module[0] == "web")
    {
        let siblings = names_after("super::", &code).into_iter();
        let parent = module[..module.len() - 1].join("::");
        let mut used: BTreeSet<_> = siblings.map(|name| format!("{parent}::{name}")).collect();
        used.extend(
            names_after("crate::web::", &code)
                .iter()
                .map(|name| format!("web::{name}")),
        );
        used.extend(
            names_after("self::", &code)
                .iter()
                .map(|name| format!("{}::{name}", module.join("::"))),
        );
        uses.insert(module.join("::"), used);
    }
    // Take away the modules that use nothing that is left, until only circles remain.
    while let Some(leaf) = uses
        .iter()
        .find(|(_, used)| !used.iter().any(|name| uses.contains_key(name)))
    {
        uses.remove(&leaf.0.clone());
    }
    assert!(uses.is_empty(), "{uses:#?}");
}

#[test]
fn each_key_of_a_refusal_stands_for_one_sentence() {
    let mut sentences = BTreeMap::new();
    let sources = sources();
    let uses = sources.iter().filter(|(module, _)| module[0] != "refusal");
    for arguments in uses.flat_map(|(_, code)| code.split("refusal!(").skip(1)) {
        let mut strings = arguments.split('"').skip(1).step_by(2);
        let (key, sentence) = (strings.next().unwrap(), strings.next().unwrap());
        assert!(
            key.chars().all(|c| c.is_ascii_lowercase() || c == '_'),
            "{key}"
        );
        assert_eq!(*sentences.entry(key).or_insert(sentence), sentence, "{key}");
    }
    assert!(sentences.len() > 80);
}
