#!/usr/bin/env node
import { reportFailure } from './failure.js'
import { program } from './program.js'

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

await program.parseAsync().catch(reportFailure)
