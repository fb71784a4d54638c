import { existsSync } from 'node:fs'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { queryOnce } from '../support/database.js'
import {
  EVENTUALLY,
  isListening,
  postmasterPid,
  startElsewhere,
  startHere,
} from '../support/embedded.js'

// One folder serves every test, since initdb is the slow part.
let folder: string
let pidFile: string

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'guild-test-'))
  pidFile = join(folder, 'postgres', 'postmaster.pid')
})
afterAll(() => rm(folder, { recursive: true, force: true, maxRetries: 10 }))

async function write(url: string, table: string): Promise<void> {
  await queryOnce(url, `CREATE TABLE ${table} AS SELECT 'kept' AS text`)
}

async function expectKept(url: string, table: string): Promise<void> {
  expect(await queryOnce(url, `TABLE ${table}`)).toEqual([{ text: 'kept' }])
}

describe('processes that share a data folder', () => {
  test('get one server when they start at once', async () => {
    const [other, here] = await Promise.all([startElsewhere(folder), startHere(folder)])
    expect(other.url).toBe(here.url)

    await Promise.all([other.end('SIGINT'), here.release()])
    expect(await isListening(here.url)).toBe(false)
  })

  test('leave it running for the one that started it', async () => {
    const server = await startElsewhere(folder)
    const pid = await postmasterPid(folder)

    await (await startHere(folder)).release()
    expect(await postmasterPid(folder)).toBe(pid)
    expect(await server.end('SIGINT')).toBe('drained')
  })

  test('leave it running for one that came later, which then stops it', async () => {
    const command = await startHere(folder)
    const server = await startElsewhere(folder)
    const pid = await postmasterPid(folder)

    await command.release()
    expect(await postmasterPid(folder)).toBe(pid)
    expect(await server.end('SIGINT')).toBe('drained')
    expect(await isListening(server.url)).toBe(false)
  })
})

test('Ctrl-C leaves PostgreSQL up until the process has drained', async () => {
  const server = await startElsewhere(folder)
  expect(await server.end('SIGINT')).toBe('drained')
  expect(existsSync(pidFile)).toBe(false)
})

describe('after kill -9', () => {
  test('of Node, PostgreSQL stops by itself and nothing is lost', async () => {
    const server = await startElsewhere(folder)
    await write(server.url, 'node_killed')
    await server.end('SIGKILL')
    await expect.poll(() => existsSync(pidFile), EVENTUALLY).toBe(false)

    await expectKept((await startHere(folder)).url, 'node_killed')
  })

  test('of Node, an immediate restart works', async () => {
    const server = await startElsewhere(folder)
    await write(server.url, 'restarted')
    await server.end('SIGKILL')

    await expectKept((await startHere(folder)).url, 'restarted')
  })

  test('of PostgreSQL, the running process brings it back at the same URL', async () => {
    const { url } = await startHere(folder)
    await write(url, 'postgres_killed')
    const killed = await postmasterPid(folder)
    process.kill(killed, 'SIGKILL')

    await expect.poll(() => queryOnce(url, 'SELECT'), EVENTUALLY).toHaveLength(1)
    expect(await postmasterPid(folder)).not.toBe(killed)
    await expectKept(url, 'postgres_killed')
  })

  test('of both, the next start recovers', async () => {
    const server = await startElsewhere(folder)
    await write(server.url, 'both_killed')
    server.signal('SIGSTOP')
    process.kill(await postmasterPid(folder), 'SIGKILL')
    await server.end('SIGKILL')

    await expectKept((await startHere(folder)).url, 'both_killed')
  })

  test.runIf(process.platform === 'linux')('a reused process number is no obstacle', async () => {
    const first = await startHere(folder)
    const contents = await readFile(pidFile, 'utf8')
    await first.release()
    await writeFile(pidFile, contents.replace(/^\d+/, String(process.pid)))

    const { url } = await startHere(folder)
    expect(await queryOnce(url, 'SELECT')).toHaveLength(1)
  })

  test('a throwaway database removes its folder', async () => {
    const holder = await startElsewhere()
    const [row] = await queryOnce<{ data_directory: string }>(holder.url, 'SHOW data_directory')
    const throwaway = dirname(row!.data_directory)
    expect(existsSync(throwaway)).toBe(true)

    await holder.end('SIGKILL')
    await expect.poll(() => existsSync(throwaway), EVENTUALLY).toBe(false)
    expect(await isListening(holder.url)).toBe(false)
  })
})
