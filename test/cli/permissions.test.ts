import { expect, test } from 'vitest'
import { exactly } from '../../src/cli/terminal/text.js'
import { useGuild } from '../support/guild.js'
import { agentWithTask } from './running.js'

const guild = useGuild()

async function asking() {
  const scene = await agentWithTask(guild)
  const run = await scene.start()
  function ask(command, more = {}) {
    const input = { kind: 'EXECUTE', title: 'Run the tests', directory: '/srv/app', ...more }
    const request = { id: run.id, input: { ...input, targets: [command] } }
    return scene.agent.do('runRequestPermission', request)
  }
  return { ...scene, run, ask }
}

test.each([
  ['rm\u200b -rf\u00a0x', 'rm<U+200B> -rf<U+00A0>x'],
  ['a\r\nb\u{E0041}', 'a<U+000D>\nb<U+E0041>'],
  ['echo \\ \nrm x', 'echo \\<U+0020>\nrm x'],
  ['ls 目录\tx', 'ls 目录\tx'],
])('%j is shown exactly', (text, shown) => {
  expect(exactly(text)).toBe(shown)
})

test('a request is shown whole, with what cannot be seen, and can be denied', async () => {
  const { agent, ask, cli } = await asking()
  const { approval } = await ask(`echo ${'x'.repeat(19_000)}\u001b[2K\u202e\nrm -rf end`)
  expect(await cli.attempt(['approval', 'list'])).toMatchObject({
    stdout: expect.stringMatching(/: echo x+…\n$/),
    stderr: expect.stringContaining('guild approval view'),
  })
  expect(await cli.text(['inbox'])).toContain(`Read it with: guild approval view ${approval.id}`)
  expect(await cli.text(['agent', 'view', agent.handle])).toContain('waiting for permission')

  const text = await cli.text(['approval', 'view', approval.id])
  expect(text).toContain(`  │ echo ${'x'.repeat(19_000)}<U+001B>[2K<U+202E>\n  │ rm -rf end`)
  expect(text).toContain('In the folder\n  │ /srv/app')
  expect(text).toContain(`guild approval deny ${approval.id}`)
  expect((await cli.json(['approval', 'deny', approval.id])).status).toBe('DENIED')
})

test('"always" makes the rule that was shown, until it is withdrawn', async () => {
  const { ask, cli } = await asking()
  await cli.text(['approval', 'grant', (await ask('npm test')).approval.id])
  const again = await ask('npm test')
  expect(again.isAllowed).toBe(false)
  expect(await cli.text(['approval', 'view', again.approval.id])).toContain(
    '"Always" would allow running exactly this\n  │ npm test',
  )
  await cli.text(['approval', 'grant', again.approval.id, '--always'])
  expect((await ask('npm test')).isAllowed).toBe(true)

  expect(await cli.text(['rule', 'list'])).toMatch(/execute .* \/srv\/app +exact +npm test\n/)
  const [{ id }] = await cli.json(['rule', 'list'])
  expect(await cli.text(['rule', 'withdraw', id])).toContain('no longer allows')
  expect((await ask('npm test')).isAllowed).toBe(false)
})

test('a rule is added, with its paths made absolute', async () => {
  const { agent, ask, cli } = await asking()
  const add = (...args) =>
    cli.json(['rule', 'add', agent.handle, ...args], { env: { HOME: '/srv' }, cwd: '/srv/app' })
  expect((await cli.attempt(['rule', 'add', agent.handle, 'execute', 'ls'])).stderr).toContain(
    '--dir',
  )
  await add('Execute', 'git status', '--prefix', '--dir', '~/app')
  expect((await ask('git status --short')).isAllowed).toBe(true)
  expect(await add('edit', 'src', '--prefix')).toMatchObject({ pattern: '/srv/app/src' })
  expect(await cli.json(['rule', 'list', agent.handle])).toHaveLength(2)
})

test('whoever watches a run is shown what it asks', async () => {
  const { run, ask, cli } = await asking()
  const { approval } = await ask('make deploy')
  expect(await cli.text(['run', 'view', run.short])).toContain(`guild approval view ${approval.id}`)
  const watch = cli.start(['run', 'watch', run.short])
  await watch.printed('stdout', `guild approval grant ${approval.id}`)
  await cli.text(['run', 'stop', run.short])
  const { code, stdout } = await watch.ended
  expect(code).toBe(1)
  expect(stdout.match(/It asks to run this command\n {2}│ make deploy/g)).toHaveLength(1)
})
