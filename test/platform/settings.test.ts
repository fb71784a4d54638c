import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { readSettings } from '../../src/cli/settings.js'
import { SetupError } from '../../src/platform/errors.js'

test('with no settings the guild is on loopback, with the embedded database', () => {
  const settings = readSettings({})
  expect(settings).toMatchObject({
    HOST: '127.0.0.1',
    PORT: 4000,
    GUILD_ALLOWED_ORIGINS: [],
    GUILD_RATE_LIMIT: 600,
    GUILD_WEBHOOK_ALLOW: [],
    GUILD_LOG_LEVEL: 'info',
  })
  expect(settings.DATABASE_URL).toBeUndefined()
})

test('a blank setting counts as unset', () => {
  expect(readSettings({ PORT: '', HOST: ' ', DATABASE_URL: '\t' })).toEqual(readSettings({}))
})

test.each([
  ['PORT', ' 8080 ', 8080],
  ['PORT', '８０８０', 8080],
  ['PORT', '0', 0],
  ['GUILD_RATE_LIMIT', '0', 0],
  ['GUILD_ADMISSION', 'Invite', 'invite'],
  ['GUILD_LOG_LEVEL', 'WARN', 'warn'],
  ['GUILD_DATA_DIR', 'Data', resolve('Data')],
  ['DATABASE_URL', 'postgresql://Me:Secret@db/Guild', 'postgresql://Me:Secret@db/Guild'],
  ['GUILD_PUBLIC_URL', 'https://Guild.example.com/', 'https://guild.example.com'],
  ['GUILD_PUBLIC_URL', 'https：//guild.example.com:443', 'https://guild.example.com'],
  ['GUILD_ALLOWED_ORIGINS', 'http://a.test, https://b.test/,', ['http://a.test', 'https://b.test']],
  ['GUILD_WEBHOOK_ALLOW', '127.0.0.1, 10.0.0.0/8,', ['127.0.0.1', '10.0.0.0/8']],
  ['GUILD_TRUSTED_PROXIES', ' None ', []],
  ['GUILD_TRUSTED_PROXIES', '10.0.0.1，fd00::/8', ['10.0.0.1', 'fd00::/8']],
  ['GUILD_WEBHOOK_ALLOW', '::1 FD00::/8', ['::1', 'fd00::/8']],
])('%s=%j is read as %j', (name, given, expected) => {
  expect(readSettings({ [name]: given })).toHaveProperty(name, expected)
})

test.each([
  ['PORT', 'http'],
  ['PORT', '65536'],
  ['PORT', '-1'],
  ['PORT', '80.5'],
  ['GUILD_RATE_LIMIT', '1e3'],
  ['GUILD_ADMISSION', 'closed'],
  ['GUILD_LOG_LEVEL', 'loud'],
  ['DATABASE_URL', 'mysql://db/guild'],
  ['DATABASE_URL', 'not a URL'],
  ['DATABASE_URL', 'postgres://me:123/secret@db/guild'],
  ['DATABASE_URL', 'postgres://me:123#secret@db/guild'],
  ['GUILD_PUBLIC_URL', 'guild.example.com'],
  ['GUILD_ALLOWED_ORIGINS', '*'],
  ['GUILD_TRUSTED_PROXIES', 'true'],
  ['GUILD_WEBHOOK_ALLOW', 'localhost'],
  ['GUILD_WEBHOOK_ALLOW', '127.0.0.1:18789'],
  ['GUILD_WEBHOOK_ALLOW', '10.0.0.0/33'],
])('%s=%j is refused in one line that names it', (name, given) => {
  const read = () => readSettings({ [name]: given })
  expect(read).toThrow(SetupError)
  expect(read).toThrow(new RegExp(`^${name} must be [^\\n]+$`))
})

test.each([
  ['GUILD_PUBLIC_URL', 'https://example.com/guild'],
  ['GUILD_PUBLIC_URL', 'https://example.com/?guild=1'],
  ['GUILD_PUBLIC_URL', 'https://example.com/#/guild'],
  ['GUILD_PUBLIC_URL', 'https://me:secret@example.com'],
  ['GUILD_ALLOWED_ORIGINS', 'https://a.test, https://b.test/board/'],
  ['GUILD_ALLOWED_ORIGINS', 'https://*.example.com'],
  ['GUILD_FEISHU_DOMAIN', 'https://example.com/feishu'],
])('%s=%j is refused, since a part of it would go unused', (name, given) => {
  expect(() => readSettings({ [name]: given })).toThrow(`${name} must be only a scheme, a host`)
})

test('every wrong setting is named at once, and no value is repeated', () => {
  const read = () => readSettings({ PORT: 'x', DATABASE_URL: 'mysql://me:hunter2@db' })
  expect(read).toThrow(/^PORT must be .* DATABASE_URL must be /)
  expect(read).not.toThrow(/hunter2/)
})
