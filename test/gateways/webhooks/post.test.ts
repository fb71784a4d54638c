import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { post } from '../../../src/gateways/webhooks/post.js'
import { MINUTE } from '../../../src/platform/clock.js'
import { listen } from '../../support/listener.js'
import { useReceiver } from '../../support/receiver.js'
import { until } from '../../support/talk.js'

function send(url, options = {}) {
  const usual = { allowed: ['127.0.0.1'], timeout: MINUTE, stopping: new AbortController().signal }
  return post({ url, headers: {}, body: '{}' }, { ...usual, ...options })
}

const unanswered = (failure) => ({ failure, httpStatus: null })

describe('a target on loopback', () => {
  test.each([
    'http://127.0.0.1',
    'https://127.0.0.1',
    'http://localhost',
    'https://localhost',
    'http://127.1',
    'http://2130706433',
    'http://[::ffff:127.0.0.1]',
  ])('is refused as %s, before any connection', async (host) => {
    const receiver = await useReceiver()
    const outcome = await send(`${host}:${receiver.port}/`, { allowed: [] })
    expect(outcome).toEqual(unanswered('ADDRESS_REFUSED'))
    expect(receiver.connections).toBe(0)
  })

  test.each(['127.0.0.1', '127.0.0.0/8'])('is called when %s is allowed', async (allowed) => {
    const { origin } = await useReceiver()
    expect(await send(origin, { allowed: [allowed] })).toEqual({ failure: null, httpStatus: 200 })
  })

  test('is called by name when ranges of both families are allowed, with no complaint', async () => {
    const warn = vi.spyOn(console, 'warn')
    onTestFinished(() => warn.mockRestore())
    const { port } = await useReceiver()
    const allowed = ['fd00::/8', '0:0:0:0:0:0:0:1', '127.0.0.0/8']
    expect(await send(`http://localhost:${port}`, { allowed })).toMatchObject({ httpStatus: 200 })
    expect(warn).not.toHaveBeenCalled()
  })

  test('is refused when only other addresses are allowed', async () => {
    const { origin } = await useReceiver()
    const outcome = await send(origin, { allowed: ['127.0.0.2', '10.0.0.0/8'] })
    expect(outcome).toEqual(unanswered('ADDRESS_REFUSED'))
  })
})

test.each([301, 302, 307, 308])('a %i redirect is not followed', async (status) => {
  const elsewhere = await useReceiver()
  const { origin } = await useReceiver({ status, headers: { location: elsewhere.origin } })
  expect(await send(origin)).toEqual({ failure: 'REDIRECTED', httpStatus: status })
  expect(elsewhere.connections).toBe(0)
})

test.each([
  [204, null],
  [401, 'REJECTED'],
  [410, 'GONE'],
  [503, 'REJECTED'],
])('the status %i is the failure %s', async (status, failure) => {
  const { origin } = await useReceiver({ status })
  expect(await send(origin)).toEqual({ failure, httpStatus: status })
})

test.each([
  ['hangs up', ''],
  ['does not speak HTTP', 'SSH-2.0\r\n'],
  ['switches protocols', 'HTTP/1.1 101 OK\r\nConnection: upgrade\r\nUpgrade: other\r\n\r\n'],
])('a target that %s is unreachable', async (_what, answer) => {
  const { port } = await listen((socket) => socket.end(answer))
  expect(await send(`http://127.0.0.1:${port}`)).toEqual(unanswered('UNREACHABLE'))
})

test('a body that never ends is not waited for', async () => {
  const { port } = await listen((socket) => socket.write('HTTP/1.1 200 OK\r\n\r\nand so on'))
  expect(await send(`http://127.0.0.1:${port}`)).toEqual({ failure: null, httpStatus: 200 })
})

test('a silent target times out', async () => {
  const { origin } = await useReceiver({ status: null })
  expect(await send(origin, { timeout: 50 })).toEqual(unanswered('TIMED_OUT'))
})

test('stopping breaks a call off, with no outcome', async () => {
  const receiver = await useReceiver({ status: null })
  const stopping = new AbortController()
  const outcome = send(receiver.origin, { stopping: stopping.signal })
  await until(() => receiver.calls.length === 1)
  stopping.abort()
  expect(await outcome).toBeNull()
})
