import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import express from 'express'
import { beforeAll, expect, test } from 'vitest'
import { graphiqlRouter } from '../../src/api/graphiql.js'

let origin: string

beforeAll(async () => {
  const server = express().use(graphiqlRouter()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return () => server.close()
})

async function expectServed(path: string, type: string): Promise<string> {
  expect(path).toMatch(/^\/graphiql\b/)
  const response = await fetch(`${origin}${path}`)
  expect(response.status, path).toBe(200)
  expect(response.headers.get('content-type'), path).toContain(type)
  return response.text()
}

test('the page and all that it loads come from the guild itself', async () => {
  const page = await expectServed('/graphiql', 'text/html')
  const links = Array.from(page.matchAll(/(?:src|href)="(?!data:)(.*?)"/g), (match) => match[1]!)
  const workers = ['editor', 'json', 'graphql'].map((name) => `/graphiql/${name}.worker.js`)
  expect(links).toContain('/graphiql/graphiql.js')

  for (const path of [...links, ...workers]) {
    const body = await expectServed(path, path.endsWith('.css') ? 'text/css' : 'javascript')
    expect(body.length, path).toBeGreaterThan(1000)
  }
})

test('the content security policy allows no other host and no inline script', async () => {
  const { headers } = await fetch(`${origin}/graphiql`, { method: 'HEAD' })
  const directives = headers.get('content-security-policy')!.split('; ')
  expect(directives).toEqual(expect.arrayContaining(["default-src 'none'", "script-src 'self'"]))

  const sources = new Set(directives.flatMap((directive) => directive.split(' ').slice(1)))
  expect(sources).toEqual(new Set(["'none'", "'self'", "'unsafe-inline'", 'data:']))
})
