//! Writing a file whole or not at all.
//!
//! The bytes go to a temporary file in the same folder, which is then renamed over the old one.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;
use std::sync::{Mutex, Once, PoisonError};

use tempfile::Builder;

use crate::failure::Failure;

/// Held while a temporary file exists, so that Ctrl-C waits until it is in place or gone.
static SAVING: Mutex<()> = Mutex::new(());

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// The status that shells give a command that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// Replaces the file at `path`, or writes to standard output if that is `-`.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if path == Path::new("-") {
        let mut out = io::stdout().lock();
        out.write_all(bytes)?;
        return Ok(out.flush()?);
    }
    replace(path, bytes)
        .map_err(|error| Failure::Work(format!("{} was not written: {error}", path.display())))
}

/// Fails now if there is no folder to save `path` in, so that no long wait is wasted.
pub(crate) fn check_folder(path: &Path) -> Result<(), Failure> {
    let target = follow_links(path)
        .map_err(|error| Failure::Usage(format!("{}: {error}", path.display())))?;
    if path.is_dir() {
        return Err(Failure::Usage(format!(
            "{} is a folder; name a file",
            path.display()
        )));
    }
    let folder = folder_of(&target);
    if !folder.is_dir() {
        return Err(Failure::Usage(format!(
            "there is no folder {}",
            folder.display()
        )));
    }
    Ok(())
}

/// Fails if saving to `path` would replace `input`.
pub(crate) fn check_not_input(path: &Path, input: &Path) -> Result<(), Failure> {
    if path.is_file() && is_same_file(path, input) {
        return Err(Failure::Usage(format!(
            "{} is also the input; name another file",
            path.display()
        )));
    }
    Ok(())
}

/// Whether two paths lead to one file, which need not exist yet.
pub(crate) fn is_same_file(first: &Path, second: &Path) -> bool {
    match (destination(first), destination(second)) {
        (Ok(first), Ok(second)) => first == second,
        _ => first == second,
    }
}

/// The absolute path that `path` leads to, with no links and no `..` in it.
fn destination(path: &Path) -> io::Result<PathBuf> {
    let target = follow_links(path)?;
    if target.exists() {
        return fs::canonicalize(target);
    }
    let name = target.file_name().ok_or(io::ErrorKind::InvalidFilename)?;
    Ok(fs::canonicalize(folder_of(&target))?.join(name))
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}

/// The file that writing to `path` is meant for. Unlike [`fs::canonicalize`], this works if it does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut target = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        if !target.is_symlink() {
            return Ok(target);
        }
        target = folder_of(&target).join(fs::read_link(&target)?);
    }
    Err(io::Error::other("its links lead round in a circle"))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut permissions = None;
    if let Ok(existing) = fs::metadata(path) {
        if !existing.is_file() {
            // A device or a pipe can't be replaced, only written to.
            return fs::write(path, bytes);
        }
        // Renaming over a read-only file would succeed, so it is refused here.
        if existing.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        permissions = Some(existing.permissions());
    }
    let target = follow_links(path)?;

    defer_interrupts();
    let _saving = SAVING.lock().unwrap_or_else(PoisonError::into_inner);
    // A file that tempfile opens itself is private to its owner. This one gets the usual permissions.
    let create_new = |path: &Path| fs::File::create_new(path);
    let mut temporary = Builder::new()
        .prefix(".latin")
        .make_in(folder_of(&target), create_new)?;
    let file = temporary.as_file_mut();
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.sync_all()?;
    temporary.persist(target)?;
    Ok(())
}

/// Makes Ctrl-C wait for [`SAVING`].
fn defer_interrupts() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without the handler an interrupt can leave a temporary file, but still no half-written one.
        let _ = ctrlc::set_handler(|| {
            let _saved = SAVING.lock();
            process::exit(INTERRUPTED);
        });
    });
}
