import { expect, test } from 'vitest'
import { readSettings } from '../../../src/cli/settings.js'
import { feishuSettings } from '../../../src/gateways/feishu/settings.js'

const [ONE, TWO] = ['cli_0000000000000001', 'cli_0000000000000002']
const app = { APP_ID: ONE, APP_SECRET: 'hush' }

function read(given) {
  const env = Object.entries(given).map(([name, value]) => [`GUILD_FEISHU_${name}`, value])
  return feishuSettings(readSettings(Object.fromEntries(env)))
}

test('reads the domain and the apps', () => {
  expect(read({})).toBeNull()
  expect(read(app).origin).toBe('https://open.feishu.cn')
  expect(read({ ...app, DOMAIN: 'Lark' }).origin).toBe('https://open.larksuite.com')
  expect([...read({ ...app, AGENT_APPS: ` @Orion = ${TWO}:hush, ` }).agents]).toEqual([
    ['orion', { appId: TWO, secret: 'hush' }],
  ])
})

test.each([
  [{ APP_ID: ONE }, 'APP_SECRET must be set'],
  [{ APP_SECRET: 'hush' }, 'APP_ID must be set'],
  [{ AGENT_APPS: `a=${TWO}:hush` }, 'APP_ID must be set'],
  [{ ...app, APP_ID: 'hush' }, 'APP_ID must be cli_'],
  [{ ...app, DOMAIN: 'feishu.cn' }, 'DOMAIN must be "feishu"'],
  [{ ...app, DOMAIN: 'http://example.com' }, 'DOMAIN must be "feishu"'],
  [{ ...app, AGENT_APPS: 'a=hush' }, 'entry 1 is not'],
  [{ ...app, AGENT_APPS: `a=${TWO}:hush,A=${TWO}:hush` }, 'entry 2 repeats a handle'],
  [{ ...app, AGENT_APPS: `a=${ONE}:hush` }, 'apps that differ'],
])('refuses %j without showing a secret', (given, words) => {
  expect(() => read(given)).toThrow(words)
  expect(() => read(given)).not.toThrow('hush')
})
