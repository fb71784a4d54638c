import { spawnSync } from 'node:child_process'
import { cpSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { packageFile } from '../../src/platform/package-files.js'
import { Machine } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { spawnGuild } from '../support/guild-process.js'

const guild = useGuild()

test('the files that ship are enough to serve, and the banner names the installed command', async () => {
  const { folder } = new Machine()
  const { files, bin } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'))
  for (const name of [...files, 'package.json']) {
    cpSync(packageFile(name), join(folder, name), { recursive: true })
  }
  symlinkSync(packageFile('node_modules'), join(folder, 'node_modules'))

  const settings = { DATABASE_URL: guild.database.url }
  const server = spawnGuild(['serve'], settings, { command: join(folder, bin.guild) })
  await server.printed('stdout', 'Ctrl-C')
  const { code, stdout } = await server.end('SIGINT')
  expect(stdout).toMatch(/ guild demo\n.* guild admin link.*\n.* guild admin token/)
  expect([code, stdout.includes('npm run')]).toEqual([0, false])
})

test('a global install from a git URL that cannot work says at once what it lacks', () => {
  const { status, stderr } = spawnSync(process.execPath, [packageFile('scripts/prepare.js')], {
    cwd: new Machine().folder,
    env: { _PACOTE_NO_PREPARE_: 'git+file:///guild', npm_config_global: 'true' },
    encoding: 'utf8',
  })
  expect([status, stderr]).toEqual([1, expect.stringContaining('--install-links')])
})
