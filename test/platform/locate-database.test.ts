import dns from 'node:dns'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { checkServer } from '../../src/platform/database/check-server.js'
import { locateDatabase } from '../../src/platform/database/locate.js'
import { createDatabase, queryOnce } from '../support/database.js'
import { listen } from '../support/listener.js'
import { setupFailure } from '../support/setup-failure.js'

const PASSWORD = 'not-to-be-printed'

async function emptyDatabase(encoding?: string): Promise<URL> {
  const database = await createDatabase({ migrated: false, encoding })
  onTestFinished(() => database.drop())
  return new URL(database.url)
}

function urlAt(port: number): URL {
  return new URL(`postgres://guild:${PASSWORD}@127.0.0.1:${port}/guild`)
}

async function refusal(url: URL): Promise<string> {
  const message = await setupFailure(locateDatabase({ DATABASE_URL: url.href }))
  expect(message).toContain(url.host)
  expect(message).not.toContain(url.password || PASSWORD)
  return message
}

test('DATABASE_URL is used as it is, and its server is left running', async () => {
  const { href } = await emptyDatabase()
  const database = await locateDatabase({ DATABASE_URL: href })
  expect(database).toMatchObject({ url: href, embedded: false })

  await database.release()
  expect(await queryOnce(href, 'SELECT')).toHaveLength(1)
})

describe('one line without the password names', () => {
  test('a refused connection', async () => {
    const closed = await listen(() => {})
    await closed.close()
    expect(await refusal(urlAt(closed.port))).toContain('refused')
  })

  test('an unknown host', async () => {
    // No name server is asked, since some answer for every name.
    const notFound = Object.assign(new Error('getaddrinfo ENOTFOUND'), { code: 'ENOTFOUND' })
    const lookup = vi.spyOn(dns, 'lookup').mockImplementation((...args: unknown[]) => {
      process.nextTick(args.at(-1) as (error: Error) => void, notFound)
    })
    onTestFinished(() => lookup.mockRestore())

    const url = Object.assign(urlAt(5432), { hostname: 'database.invalid' })
    expect(await refusal(url)).toContain('the host is unknown')
    expect(lookup).toHaveBeenCalled()
  })

  test('a server that never answers', async () => {
    const silent = await listen(() => {})
    expect(await setupFailure(checkServer(urlAt(silent.port).href, 100))).toContain('timed out')
  })

  test('a server that is not PostgreSQL', async () => {
    const web = await listen((socket) => socket.end('HTTP/1.1 400 Bad Request\r\n\r\n'))
    expect(await refusal(urlAt(web.port))).toContain('Is that a PostgreSQL server?')
  })

  test('a wrong password', async () => {
    const url = Object.assign(await emptyDatabase(), { password: PASSWORD })
    expect(await refusal(url)).toContain('password is wrong')
  })

  test('a missing password', async () => {
    const url = Object.assign(await emptyDatabase(), { password: '' })
    expect(await refusal(url)).toContain('asks for a password')
  })

  test('a missing database', async () => {
    const url = Object.assign(await emptyDatabase(), { pathname: '/missing' })
    expect(await refusal(url)).toMatch(/\/missing .*does not exist/)
  })

  test('an encoding other than UTF8', async () => {
    expect(await refusal(await emptyDatabase('SQL_ASCII'))).toContain('encoding is SQL_ASCII')
  })

  test('a version that is too old', async () => {
    // No old server is at hand, so this database shadows the function that reports the version.
    const url = await emptyDatabase()
    await queryOnce(
      url.href,
      `CREATE FUNCTION public.current_setting(name text) RETURNS text RETURN
         CASE name WHEN 'server_version_num' THEN '140011' ELSE pg_catalog.current_setting(name) END;
       ALTER DATABASE ${url.pathname.slice(1)} SET search_path = public, pg_catalog`,
    )
    expect(await refusal(url)).toContain('PostgreSQL 14 is too old')
  })
})
