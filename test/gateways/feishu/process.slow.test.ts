import { expect, onTestFinished, test } from 'vitest'
import { Machine } from '../../support/cli.js'
import { createDatabase } from '../../support/database.js'
import { MockFeishu } from '../../support/feishu/mock.js'
import { serveGuild, spawnGuild } from '../../support/guild-process.js'

// The SDK may print to the process's own streams, or keep it alive, so these take real processes.

async function mockAndDatabase() {
  const database = await createDatabase()
  const feishu = await new MockFeishu().start()
  onTestFinished(() => Promise.all([database.drop(), feishu.stop()]))
  return { feishu, database }
}

test('the doctor ends after trying the connection, and prints no secret that was refused', async () => {
  const { feishu, database } = await mockAndDatabase()
  const lyra = { id: feishu.app('Lyra').id, secret: 'mistyped' }
  const env = { ...feishu.env({ lyra }), DATABASE_URL: database.url }
  const { code, stdout, stderr } = await spawnGuild(['feishu', 'doctor'], env).ended

  expect([code, feishu.bridge.events.opened]).toEqual([1, 1])
  expect(stdout).toMatch(/@lyra.*credentials were refused/)
  const secrets = [...feishu.secrets, lyra.secret]
  expect(secrets.filter((secret) => (stdout + stderr).includes(secret))).toEqual([])
})

test('a server loads the SDK only when it is configured, and prints no secret', async () => {
  const { feishu, database } = await mockAndDatabase()
  const probe = new Machine().file(
    'probe.cjs',
    `process.on('exit', () => console.log('SDK:', Object.keys(require.cache).some((path) => path.includes('larksuiteoapi'))))`,
  )
  const env = {
    DATABASE_URL: database.url,
    GUILD_LOG_LEVEL: 'debug',
    NODE_OPTIONS: `--require ${probe}`,
  }

  const plain = await serveGuild(env)
  expect((await plain.end('SIGINT')).stdout).toContain('SDK: false')

  feishu.spoil('token', 'lose')
  const bridged = await serveGuild({ ...env, ...feishu.env() })
  await feishu.connected()
  const { code, stdout, stderr } = await bridged.end('SIGINT')
  expect([code, stdout]).toEqual([0, expect.stringContaining('SDK: true')])
  expect(stderr).toContain('not connected to Feishu; trying again')
  expect(feishu.secrets.filter((secret) => (stdout + stderr).includes(secret))).toEqual([])
})
