import { request } from 'node:http'
import { text } from 'node:stream/consumers'
import { expect } from 'vitest'

/** Sends an operation over HTTP and over a socket, and returns the answer that both must give. */
export async function overBoth(visitor, query, variables = {}) {
  const socket = visitor.socket()
  const { status, ...overHttp } = await visitor.request(query, variables)
  expect(await socket.request(query, variables)).toEqual(overHttp)
  expect(status).toBeLessThan(500)
  await socket.close()
  return overHttp
}

/** An answer's errors and user errors in one shape, with `field` as a dotted path. */
export function problemsOf({ data, errors = [] }) {
  const topLevel = errors.map(({ message, extensions }) => ({ message, ...extensions }))
  const userErrors = Object.values(data ?? {}).flatMap((payload) => payload?.userErrors ?? [])
  return [...topLevel, ...userErrors].map(({ code, message, field }) => ({
    code,
    message,
    field: field?.join('.'),
  }))
}

/** An HTTP request with any headers and any bytes, which `fetch` does not allow. */
export async function rawRequest(url, { method = 'POST', headers = {}, body } = {}) {
  const response = await new Promise((resolve, reject) => {
    const options = { method, headers: { 'content-type': 'application/json', ...headers } }
    request(url, options, resolve).on('error', reject).end(body)
  })
  return { status: response.statusCode, headers: response.headers, body: await text(response) }
}
