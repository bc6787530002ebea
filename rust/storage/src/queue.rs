//! Work that is done off the frame, in the order asked.

use std::collections::VecDeque;
use std::thread::{self, JoinHandle};

/// Each call does about a millisecond's worth, and is true if more is left.
type Job = Box<dyn FnMut() -> bool + Send>;

/// Jobs, and what does them.
pub struct Queue {
    worker: Worker,
    /// There may be no next frame, so no job is left for later.
    is_hurried: bool,
}

enum Worker {
    /// Each job has a thread, which first waits for the one before. This is the last.
    Threads(Option<JoinHandle<()>>),
    Frames(VecDeque<Job>),
}

impl Queue {
    /// One whose jobs are done on threads.
    pub fn on_threads() -> Self {
        Self::of(Worker::Threads(None))
    }

    /// One for where there are no threads, whose jobs are done a portion to each call of `work`.
    pub fn in_frames() -> Self {
        Self::of(Worker::Frames(VecDeque::new()))
    }

    fn of(worker: Worker) -> Self {
        Self {
            worker,
            is_hurried: false,
        }
    }

    pub(crate) fn add(&mut self, mut job: impl FnMut() -> bool + Send + 'static) {
        match &mut self.worker {
            Worker::Frames(jobs) => jobs.push_back(Box::new(job)),
            Worker::Threads(last) => {
                let earlier = last.take();
                *last = Some(thread::spawn(move || {
                    join(earlier);
                    while job() {}
                }));
            }
        }
        if self.is_hurried {
            self.finish();
        }
    }

    /// Finishes every job now, and each new one as it is added, until the next `work`.
    pub(crate) fn hurry(&mut self) {
        self.is_hurried = true;
        self.finish();
    }

    /// Does a portion, unless threads do. True if more is left for it to do.
    pub(crate) fn work(&mut self) -> bool {
        self.is_hurried = false;
        self.do_a_portion()
    }

    fn do_a_portion(&mut self) -> bool {
        let Worker::Frames(jobs) = &mut self.worker else {
            return false;
        };
        if let Some(mut job) = jobs.pop_front()
            && job()
        {
            jobs.push_front(job);
        }
        !jobs.is_empty()
    }

    pub(crate) fn is_idle(&self) -> bool {
        match &self.worker {
            Worker::Frames(jobs) => jobs.is_empty(),
            Worker::Threads(last) => last.as_ref().is_none_or(JoinHandle::is_finished),
        }
    }

    pub(crate) fn finish(&mut self) {
        while self.do_a_portion() {}
        if let Worker::Threads(last) = &mut self.worker {
            join(last.take());
        }
    }
}

fn join(thread: Option<JoinHandle<()>>) {
    if let Some(thread) = thread {
        // A panic has been logged already, and has left the last save as it was.
        thread.join().ok();
    }
}
