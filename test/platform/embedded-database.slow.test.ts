import { existsSync } from 'node:fs'
import { chmod, cp, mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { installedFallback } from '../../src/platform/database/embedded/binaries.js'
import { queryOnce } from '../support/database.js'
import { isListening, startHere, temporaryFolder } from '../support/embedded.js'
import { listen } from '../support/listener.js'
import { setupFailure } from '../support/setup-failure.js'

const fallbackPackage = installedFallback()

async function majorVersion(url: string): Promise<number> {
  const [row] = await queryOnce<{ server_version: string }>(url, 'SHOW server_version')
  return Number.parseInt(row?.server_version ?? '')
}

describe('the embedded database', () => {
  test('keeps its data between starts, and its port while that is free', async () => {
    const folder = await temporaryFolder()
    const first = await startHere(folder)
    await queryOnce(first.url, `CREATE TABLE notes AS SELECT '设计' AS text`)
    await first.release()
    expect(await isListening(first.url)).toBe(false)

    const second = await startHere(folder)
    expect(second.url).toBe(first.url)
    await second.release()

    await listen((socket) => socket.destroy(), Number(new URL(first.url).port))
    const third = await startHere(folder)
    expect(third.url).not.toBe(first.url)
    expect(await queryOnce(third.url, 'TABLE notes')).toEqual([{ text: '设计' }])

    // On Windows, an open log inside the cluster would stall crash recovery.
    const logsIn = async (path) => (await readdir(path)).filter((name) => name.includes('.log'))
    expect(await logsIn(join(folder, 'postgres'))).toEqual([])
    expect(await logsIn(folder)).toEqual(['postgres.log', 'postgres.log.1'])
    expect(await readFile(join(folder, 'postgres.log.1'), 'utf8')).toContain('is shut down')
    expect((await stat(join(folder, 'postgres.log'))).mode & 0o777).toBe(0o600)
  })

  test('starts over after an initdb that was killed', async () => {
    const folder = await temporaryFolder()
    await chmod(folder, 0o711)
    await mkdir(join(folder, '.initdb-killed', 'postgres'), { recursive: true })
    await writeFile(join(folder, 'password'), '')

    const { url } = await startHere(folder)
    expect(await queryOnce(url, 'SELECT 1 AS one')).toEqual([{ one: 1 }])
    expect(existsSync(join(folder, '.initdb-killed'))).toBe(false)
  })

  test('says in one line why it cannot start', async () => {
    const folder = await temporaryFolder()
    await (await startHere(folder)).release()

    expect(await setupFailure(startHere(join(folder, 'port')))).toMatch(/GUILD_DATA_DIR.*EEXIST/)
    expect(await setupFailure(startHere(folder, { settings: { work_mem: 'lots' } }))).toMatch(
      /did not start: invalid value for parameter "work_mem"/,
    )

    const versionFile = join(folder, 'postgres', 'PG_VERSION')
    await writeFile(versionFile, '99\n')
    expect(await setupFailure(startHere(folder))).toContain('needs PostgreSQL 99')
  })

  test.runIf(process.getuid?.() === 0)('as root, refuses a folder closed to others', async () => {
    const closed = await temporaryFolder()
    expect(await setupFailure(startHere(join(closed, 'data')))).toContain('cannot enter')
    expect((await stat(closed)).mode & 0o777).toBe(0o700)
  })
})

describe('its binaries', () => {
  test.runIf(fallbackPackage)(
    "are the package's otherwise, and stay so for that data",
    async () => {
      // As an install without scripts leaves it, in a home folder that only its owner can enter.
      const installed = join(await temporaryFolder(), 'package')
      await cp(fallbackPackage!, installed, { recursive: true, verbatimSymlinks: true })
      const libraries = join(installed, 'native', 'lib')
      for (const entry of await readdir(libraries, { withFileTypes: true })) {
        if (entry.isSymbolicLink()) await rm(join(libraries, entry.name))
      }
      const { version } = JSON.parse(await readFile(join(installed, 'package.json'), 'utf8'))

      const folder = await temporaryFolder()
      const first = await startHere(folder, {
        binarySources: { machine: [], fallbackPackage: installed },
      })
      expect(await majorVersion(first.url)).toBe(Number.parseInt(version))
      await first.release()

      const second = await startHere(folder)
      expect(await majorVersion(second.url)).toBe(Number.parseInt(version))
    },
  )
})
