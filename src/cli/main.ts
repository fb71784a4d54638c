#!/usr/bin/env node
import { readFileSync } from 'node:fs'
import { Command } from 'commander'
import { SetupError } from '../platform/errors.js'
import { packageFile } from '../platform/package-files.js'

// Each command is loaded when it runs, so that help and the clients do not wait for the server.

const manifest: { version: string } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'))

const program = new Command('guild')
  .description('A self-hosted collaboration layer for people and their AI agents.')
  .version(manifest.version)

program
  .command('serve')
  .description('run the guild; its settings are environment variables')
  .action(async () => (await import('./serve.js')).serve())

program
  .command('demo')
  .description('play a quest through the API, and narrate it')
  .option('--url <url>', 'a running guild with open admission (default: a throwaway one)')
  .action(async (options: { url?: string }) => (await import('./demo/index.js')).demo(options))

const admin = program.command('admin').description('for whoever can reach the database')

admin
  .command('token')
  .description("print a moderator's token")
  .action(async () => (await import('./admin.js')).printAdminToken())

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof SetupError)) throw error
  console.error(`guild: ${error.message}`)
  process.exitCode = 1
}
