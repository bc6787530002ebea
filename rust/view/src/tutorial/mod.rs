//! The lessons of a first night.
