import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { readSettings } from '../../../src/cli/settings.js'
import { FeishuApp } from '../../../src/gateways/feishu/app.js'
import { Doctor } from '../../../src/gateways/feishu/doctor.js'
import { proxyTo } from '../../../src/gateways/feishu/proxy.js'
import { feishuSettings } from '../../../src/gateways/feishu/settings.js'
import { platformOnMock } from '../../support/feishu/platform.js'
import { until } from '../../support/talk.js'

/** This machine, by a name that the bridge does not know as such, and so hands to a proxy. */
const FAR_HOST = 'localhost.localdomain'

beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/proxy$/i.test(name)) vi.stubEnv(name, '')
})
afterEach(() => vi.unstubAllEnvs())

/** The mock, behind a proxy that leads nowhere else. */
async function behindProxy({ refuses = false } = {}) {
  const world = await platformOnMock()
  world.feishu.socketHost = FAR_HOST
  const tunnels = []
  const proxy = createServer().on('connect', (request, near) => {
    tunnels.push(request.headers['proxy-authorization'])
    near.on('error', () => {})
    if (refuses) return near.end('HTTP/1.1 403 Forbidden\r\n\r\n')
    const far = connect(Number(new URL(world.feishu.url).port), '127.0.0.1')
    far.on('error', () => near.destroy())
    near.write('HTTP/1.1 200 OK\r\n\r\n')
    near.pipe(far).pipe(near)
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close())
  const address = `127.0.0.1:${proxy.address().port}`
  vi.stubEnv('HTTP_PROXY', `http://ada:hunter2@${address}`)
  return { ...world, tunnels, address }
}

async function findingOnConnection(feishu) {
  const findings = []
  const settings = feishuSettings(readSettings(feishu.env()))
  await new Doctor(settings, (finding) => findings.push(finding)).checkApps()
  return findings.find(({ text }) => text.includes('long connection'))
}

test("Feishu's socket takes HTTPS_PROXY, unless NO_PROXY lists it or it is on this machine", () => {
  const socket = 'wss://msg-frontier.feishu.cn/ws/v2'
  expect(proxyTo(socket)).toBeUndefined()
  vi.stubEnv('HTTPS_PROXY', 'http://127.0.0.1:3128')
  expect(proxyTo(socket).host).toBe('127.0.0.1:3128')
  expect(proxyTo('wss://localhost/ws')).toBeUndefined()
  vi.stubEnv('NO_PROXY', 'example.com,.feishu.cn')
  expect(proxyTo(socket)).toBeUndefined()
})

test('the bridge hears through the proxy, and the doctor says that it can', async () => {
  const { feishu, listen, group, ada, heard, tunnels, address } = await behindProxy()
  expect(await findingOnConnection(feishu)).toEqual({
    verdict: 'ok',
    text: expect.stringContaining(`through the proxy ${address}`),
  })
  listen()
  await feishu.connected()
  await group.say(ada, 'hello')
  expect(heard).toMatchObject([{ parts: [{ text: 'hello' }] }])
  expect(tunnels).toEqual(Array(2).fill(`Basic ${btoa('ada:hunter2')}`))
})

test('a proxy that refuses is named without secrets, and retries ask for the bot only once', async () => {
  const { feishu, listen, logs, address } = await behindProxy({ refuses: true })
  listen()
  await until(() => logs.filter(({ reason }) => reason?.includes(address)).length >= 2)
  expect(feishu.callsTo('bot')).toHaveLength(1)

  const finding = await findingOnConnection(feishu)
  expect(finding).toEqual({ verdict: 'fault', text: expect.stringMatching(`403.*${address}`) })
  expect(JSON.stringify([logs, finding])).not.toMatch(/hunter2|ticket/)
})

test('calls take the same proxy', async () => {
  const { feishu, tunnels, address } = await behindProxy({ refuses: true })
  vi.stubEnv('HTTPS_PROXY', address)
  const origin = `https://${FAR_HOST}:${new URL(feishu.url).port}`
  const app = new FeishuApp(origin, { appId: feishu.bridge.id, secret: feishu.bridge.secret })
  await expect(app.token()).rejects.toThrow('any proxy')
  expect(tunnels).toHaveLength(1)
})

test('the doctor fails a socket that is offered, but does not open', async () => {
  const { feishu } = await platformOnMock()
  feishu.refusesHandshakes = true
  expect(await findingOnConnection(feishu)).toEqual({
    verdict: 'fault',
    text: expect.stringMatching('could not be opened.*HTTPS_PROXY'),
  })
})
