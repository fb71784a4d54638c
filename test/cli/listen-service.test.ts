import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { installService } from '../../src/cli/listen/service.js'
import { systemdUnit } from '../../src/cli/listen/service-files.js'
import { Machine } from '../support/cli.js'
import { useGuild } from '../support/guild.js'
import { scene } from './listening.js'

const guild = useGuild()

const COMMAND = `printf '%s\\n' "$GREETING" <&- \necho "a\\\\b"`

test.runIf(process.platform === 'linux')(
  'writes a unit whose command listens, with no token in it',
  async () => {
    const { agent, cli, machine, say } = await scene(guild)
    const cwd = join(machine.folder, '100% 项目')
    mkdirSync(cwd)
    const args = ['listen', '--exec', COMMAND, '--timeout', '60', '--install-service']
    const options = { cwd, env: { HOME: machine.folder, PATH: process.env.PATH } }
    const { file, envFile } = await cli.json(args, options)
    writeFileSync(envFile, 'GREETING=Good morning\n')
    expect(await cli.text(args, options)).toContain('systemctl --user enable')

    const unit = readFileSync(file, 'utf8')
    expect(unit).not.toContain(agent.token)
    expect(statSync(envFile).mode & 0o777).toBe(0o600)
    if (existsSync('/usr/bin/systemd-analyze'))
      execFileSync('/usr/bin/systemd-analyze', ['verify', file])

    // A unit's quoted words are JSON's strings, but for the doubled % and $.
    const [program, ...words] = /^ExecStart=(.*)/m
      .exec(unit)[1]
      .match(/"(\\.|[^"\\])*"/g)
      .map((word) => JSON.parse(word).replace(/([%$])\1/g, '$1'))
    expect(words.slice(-2)).toEqual([`--exec=${COMMAND}`, '--timeout=60'])
    await say('Hello')
    const listener = spawn(program, words, { cwd, env: machine.env })
    onTestFinished(() => void listener.kill())
    expect(String(await once(listener.stdout, 'data'))).toMatch(/^Good morning/)
  },
)

test('escapes what systemd would read as its own', () => {
  const command = ['/bin/node', 'say "$HOME" 5% \\ \nnext']
  const unit = systemdUnit({ name: 'ada', command, folder: '/a b/%h', env: { PATH: '/$a b/%h' } })
  expect(unit).toContain('ExecStart="/bin/node" "say \\"$$HOME\\" 5%% \\\\ \\nnext"\n')
  expect(unit).toContain('WorkingDirectory=/a b/%%h/\nEnvironment="PATH=/$a b/%%h"\n')
})

test('writes a launchd agent on a Mac', async () => {
  const machine = new Machine()
  mkdirSync(machine.env.GUILD_CONFIG_DIR)
  const { file, commands } = await installService({
    profile: '小明',
    args: ['--exec=a && b </dev/null'],
    folder: '/work',
    env: { ...machine.env, HOME: machine.folder },
    platform: 'darwin',
  })
  expect(file).toBe(join(machine.folder, 'Library/LaunchAgents/guild-listen-_5c0f__660e_.plist'))
  expect(readFileSync(file, 'utf8')).toContain(
    '<string>--exec=a &#38;&#38; b &#60;/dev/null</string>',
  )
  expect(commands.start).toContain(`launchctl bootstrap gui/$(id -u) ${file}`)
})

test('refuses a service that would have to hold a token', async () => {
  const { agent, cli, machine } = await scene(guild)
  const env = { HOME: machine.folder }
  const install = ['listen', '--install-service', '--exec']
  const inOption = await cli.attempt([...install, `TOKEN=${agent.token} ./agent`], { env })
  const noProfile = await cli.attempt([...install, 'cat'], {
    env: { ...env, GUILD_TOKEN: agent.token },
  })
  expect([inOption.code, noProfile.code]).toEqual([2, 2])
  expect(existsSync(join(machine.folder, '.config'))).toBe(false)
})
