import { createServer } from 'node:net'

// Loaded into a guild that runs with --expose-gc. It tells whoever connects what memory is in use.

createServer((socket) => {
  // This flavour also returns freed pages to the system, as V8 does by itself once a process idles.
  for (let pass = 0; pass < 2; pass++) gc?.({ type: 'major', flavor: 'last-resort' })
  socket.end(JSON.stringify(process.memoryUsage()))
})
  .listen(`\0guild-bench-scales-${process.pid}`)
  .unref()
