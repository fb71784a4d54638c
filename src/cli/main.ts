#!/usr/bin/env node
import { badUsage, reportFailure } from './failure.js'
import { program } from './program.js'
import { Output } from './terminal/output.js'

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

const NOT_UTF8 =
  'An argument is not valid UTF-8, or holds U+FFFD, the mark of such text. Nothing was done. Set the terminal or script to UTF-8, or give the text on standard input.'

// Node has already decoded the arguments, and left U+FFFD for each byte that it could not read.
if (process.argv.slice(2).some((argument) => argument.includes('\uFFFD'))) {
  reportFailure(badUsage(NOT_UTF8), new Output(process.argv.includes('--json')))
} else {
  await program.parseAsync().catch(reportFailure)
}
