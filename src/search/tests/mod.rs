mod algorithms;
mod dijkstra;
