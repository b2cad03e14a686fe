//! Pipes that close, disks that fill and runs that are interrupted.

use std::fs;
use std::io::Read;
use std::process::Command;

use crate::{command, latin};

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(&["generate", "kids", "--seed=1", "--count=100000000"])
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for call in [
        &["solve", crate::SMALL][..],
        &["pack", "kids", "--seed=1", "--output=/dev/full"],
    ] {
        let output = command(call)
            .stdout(fs::File::create("/dev/full").unwrap())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("No space left"),
            "{output:?}"
        );
    }
}

#[test]
fn the_pdf_never_replaces_the_saved_puzzles() {
    let folder = tempfile::tempdir().unwrap();
    let inside = |name: &str| folder.path().join(name).display().to_string();
    fs::create_dir(inside("sub")).unwrap();
    std::os::unix::fs::symlink("pack.pdf", inside("link")).unwrap();

    for other_name in ["pack.pdf", "sub/../pack.pdf", "link"] {
        let (saved, output) = (inside(other_name), inside("pack.pdf"));
        let run = latin(&["pack", "kids", "--save", &saved, "--output", &output], "");
        assert_eq!(run.status, 2, "{other_name}");
        assert!(run.errors.contains("the same file"), "{}", run.errors);
        assert!(!fs::exists(&output).unwrap());
    }
}

#[test]
fn a_failed_or_interrupted_pack_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.pdf").display().to_string();
    fs::write(&path, "old").unwrap();
    assert_ne!(
        latin(&["pack", "kids", "--title=数独", "--output", &path], "").status,
        0
    );

    let mut child = command(&[
        "pack",
        "sudoku",
        "--size=16",
        "--level=expert",
        "--count=20000",
        "--output",
        &path,
    ])
    .spawn()
    .unwrap();
    // The seed is reported once the work has begun.
    child
        .stderr
        .as_mut()
        .unwrap()
        .read_exact(&mut [0; 4])
        .unwrap();
    Command::new("sh")
        .args(["-c", &format!("kill -INT {0}; kill -TERM {0}", child.id())])
        .status()
        .unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(
        (
            fs::read_to_string(&path).unwrap(),
            fs::read_dir(&folder).unwrap().count()
        ),
        ("old".into(), 1)
    );
}

#[test]
fn a_pack_does_not_replace_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt").display().to_string();
    fs::write(&path, crate::SMALL).unwrap();
    assert_eq!(
        latin(&["pack", "--from", &path, "--output", &path], "").status,
        2
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), crate::SMALL);
}

#[test]
fn a_link_is_written_through_even_if_it_dangles() {
    let folder = tempfile::tempdir().unwrap();
    let [link, target, circle] =
        ["link.pdf", "target.pdf", "circle.pdf"].map(|name| folder.path().join(name));
    std::os::unix::fs::symlink("target.pdf", &link).unwrap();
    std::os::unix::fs::symlink("circle.pdf", &circle).unwrap();
    let pack = |path: &std::path::Path| {
        latin(
            &[
                "pack",
                "kids",
                "--seed=1",
                "--output",
                path.to_str().unwrap(),
            ],
            "",
        )
    };

    assert_eq!(pack(&link).status, 0);
    assert!(link.is_symlink() && fs::read(target).unwrap().starts_with(b"%PDF"));
    assert!(pack(&circle).errors.contains("circle") && circle.is_symlink());
}
