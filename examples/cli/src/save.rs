//! Writing a file whole or not at all.

use std::fs::{self, Permissions};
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

/// Replaces the file at `path`, or writes to standard output if that is `-`.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if path == Path::new("-") {
        let mut out = io::stdout().lock();
        return Ok(out.write_all(bytes).and_then(|()| out.flush())?);
    }
    replace(path, bytes)
        .map_err(|fault| Failure::Work(format!("{} was not written: {fault}", path.display())))
}

/// Fails now if there is no folder to save `path` in, so that no long run is wasted.
pub(crate) fn check_folder(path: &Path) -> Result<(), Failure> {
    let target = behind_links(path)
        .map_err(|fault| Failure::Usage(format!("{}: {fault}", path.display())))?;
    match folder_of(&target) {
        _ if path.is_dir() => Err(Failure::Usage(format!(
            "{} is a folder; name a file",
            path.display()
        ))),
        folder if folder.is_dir() => Ok(()),
        folder => Err(Failure::Usage(format!(
            "there is no folder {}",
            folder.display()
        ))),
    }
}

/// Fails if saving to `path` would replace `input`.
pub(crate) fn check_apart(path: &Path, input: &Path) -> Result<(), Failure> {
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
    let target = behind_links(path)?;
    if target.exists() {
        return fs::canonicalize(target);
    }
    let name = target.file_name().ok_or(io::ErrorKind::InvalidFilename)?;
    Ok(fs::canonicalize(folder_of(&target))?.join(name))
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// The file that writing to `path` is meant for. Unlike [`fs::canonicalize`], this works if it does not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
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
    let existing = fs::metadata(path).ok();
    if existing
        .as_ref()
        .is_some_and(|existing| !existing.is_file())
    {
        // A device or a pipe can't be replaced, only written to.
        return fs::write(path, bytes);
    }
    let permissions = existing.map(|existing| existing.permissions());
    if permissions.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let target = behind_links(path)?;

    defer_interrupts();
    let _saving = SAVING.lock().unwrap_or_else(PoisonError::into_inner);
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

fn defer_interrupts() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without the handler an interrupt can leave a temporary file, but still no half-written one.
        let _ = ctrlc::set_handler(|| {
            let _saved = SAVING.lock();
            process::exit(130);
        });
    });
}
