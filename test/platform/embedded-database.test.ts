import { mkdtemp, rm, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { machineFolders, runnableVersion } from '../../src/platform/database/embedded/binaries.js'
import { startEmbeddedDatabase } from '../../src/platform/database/embedded/start.js'
import { apartFromTerminal } from '../../src/platform/spawning.js'
import { queryOnce } from '../support/database.js'
import { startHere, temporaryFolder } from '../support/embedded.js'
import { setupFailure } from '../support/setup-failure.js'

// The cases that need a cluster of their own are in embedded-database.slow.test.ts.

const machine = await machineFolders()
const machineVersions = await Promise.all(machine.map((folder) => runnableVersion(folder)))
const machineVersion = machineVersions.find((version) => version && version >= 15)

let folder
let database

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'guild test '))
  database = await startEmbeddedDatabase(folder)
})

afterAll(async () => {
  await database?.release()
  await rm(folder, { recursive: true, force: true, maxRetries: 10 })
})

describe('the embedded database', () => {
  test('takes a private password, listens on loopback only, and is durable and UTF-8', async () => {
    const { url } = database
    const wrong = Object.assign(new URL(url), { password: 'wrong' })
    await expect(queryOnce(wrong.href, 'SELECT 1')).rejects.toMatchObject({ code: '28P01' })
    expect(await queryOnce(url, 'SELECT DISTINCT auth_method FROM pg_hba_file_rules')).toEqual([
      { auth_method: 'scram-sha-256' },
    ])
    expect((await stat(join(folder, 'password'))).mode & 0o777).toBe(0o600)

    const facts = await queryOnce(
      url,
      `SELECT current_setting('listen_addresses') AS addresses,
              current_setting('unix_socket_directories') AS sockets,
              current_setting('fsync') AS fsync,
              current_setting('server_encoding') AS encoding,
              upper('é') AS upper`,
    )
    expect(facts).toEqual([
      { addresses: '127.0.0.1', sockets: '', fsync: 'on', encoding: 'UTF8', upper: 'É' },
    ])
  })

  test('is not detached on Windows, where that would open a window for each process', () => {
    expect(apartFromTerminal('win32')).toEqual({ windowsHide: true })
  })
})

describe('its binaries', () => {
  test.runIf(machineVersion)("are the machine's own, when it has them", async () => {
    const [{ server_version: version }] = await queryOnce(database.url, 'SHOW server_version')
    expect(Number.parseInt(version)).toBe(machineVersion)
  })

  test('are asked for in one line when there are none', async () => {
    const binarySources = { machine: [], fallbackPackage: undefined }
    const failure = await setupFailure(startHere(await temporaryFolder(), { binarySources }))
    expect(failure).toContain('Found no PostgreSQL 15 or later')
  })
})
