//! The web export's files, and no others.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tower_http::services::ServeDir;
use tower_http::services::fs::{Backend, DefaultServeDirFallback, TokioBackend};

/// A folder that no link leads out of, and whose hidden files are not there.
#[derive(Clone)]
pub struct Site(Arc<Path>);

impl Site {
    /// Fails unless it has an `index.html`.
    pub fn at(folder: &Path) -> io::Result<Self> {
        let folder = folder.canonicalize()?;
        folder.join("index.html").metadata()?;
        Ok(Self(folder.into()))
    }

    /// A file's `.gz` is sent in its place to any browser that takes it.
    pub fn service(self) -> ServeDir<DefaultServeDirFallback, Self> {
        ServeDir::with_backend(self.0.clone(), self).precompressed_gzip()
    }

    async fn confine(self, path: PathBuf) -> io::Result<PathBuf> {
        let path = tokio::fs::canonicalize(path).await?;
        let is_shown = |within: &Path| {
            within
                .iter()
                .all(|name| !name.as_encoded_bytes().starts_with(b"."))
        };
        match path.strip_prefix(&self.0).is_ok_and(is_shown) {
            true => Ok(path),
            false => Err(io::ErrorKind::NotFound.into()),
        }
    }
}

impl Backend for Site {
    type File = <TokioBackend as Backend>::File;
    type Metadata = <TokioBackend as Backend>::Metadata;
    type OpenFuture = BoxFuture<'static, io::Result<Self::File>>;
    type MetadataFuture = BoxFuture<'static, io::Result<Self::Metadata>>;

    fn open(&self, path: PathBuf) -> Self::OpenFuture {
        let path = self.clone().confine(path);
        async { TokioBackend.open(path.await?).await }.boxed()
    }

    fn metadata(&self, path: PathBuf) -> Self::MetadataFuture {
        let path = self.clone().confine(path);
        async { TokioBackend.metadata(path.await?).await }.boxed()
    }
}
