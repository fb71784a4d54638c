import { chmod, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { isListening, temporaryFolder } from '../support/embedded.js'
import { useGuild } from '../support/guild.js'
import { spawnGuild } from '../support/guild-process.js'
import { expectWholeStory, playAt } from './demo.js'

describe('on a throwaway guild', () => {
  async function privateTemp() {
    const path = await temporaryFolder()
    // When the tests run as root, PostgreSQL runs as someone else.
    await chmod(path, 0o711)
    const throwaways = async () =>
      (await readdir(path)).filter((name) => name.startsWith('guild-throwaway-'))
    return { path, throwaways, env: { TMPDIR: path, TEMP: path } }
  }

  test("it plays the story whatever the user's settings are, and leaves nothing", async () => {
    const temp = await privateTemp()
    const settings = { GUILD_ADMISSION: 'invite', PORT: 'none', DATABASE_URL: 'none' }
    const run = await spawnGuild(['demo'], { ...temp.env, ...settings }).ended

    expectWholeStory(run, '123456789')
    expect(run.stdout).toMatch(/is the guest @orion@127\.0\.0\.1:\d+/)
    expect(run.stdout).toContain('The reply is in its one inbox, labelled "Mountain Guild".')
    expect(run.stdout).toMatch(/its score of 20, and [1-9]\d* from "Mountain Guild"/)
    expect(run.stdout).toContain(`QUEST-${new Date().getUTCFullYear()}-001 is COMPLETED.`)
    expect(await temp.throwaways()).toEqual([])
  })

  test('Ctrl-C during the story stops its database and deletes it', async () => {
    const temp = await privateTemp()
    const demo = spawnGuild(['demo'], temp.env)
    await demo.printed('stdout', '1. Joining')
    const [folder] = await temp.throwaways()
    const port = await readFile(join(temp.path, folder, 'port'), 'utf8')

    expect(await demo.end('SIGINT')).toMatchObject({ code: 130, stderr: '' })
    expect(await temp.throwaways()).toEqual([])
    expect(await isListening(`postgres://127.0.0.1:${port.trim()}`)).toBe(false)
  })

  test('an interrupt while it starts leaves nothing either', async () => {
    const temp = await privateTemp()
    const demo = spawnGuild(['demo'], temp.env)
    await demo.printed('stdout', 'Starting a throwaway guild')

    expect(await demo.end('SIGINT')).toMatchObject({ code: 130, stderr: '' })
    expect(await temp.throwaways()).toEqual([])
  })
})

describe('on a guild that gives a wrong answer', () => {
  const guild = useGuild()

  test('it says what it expected and what it got, and does not print the figure', async () => {
    await guild.sql(`
      CREATE FUNCTION head_start() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN NEW.score = 7; RETURN NEW; END';
      CREATE TRIGGER head_start BEFORE INSERT ON actors FOR EACH ROW EXECUTE FUNCTION head_start()`)
    const { code, stdout, stderr } = await playAt(guild.url)

    expect(code).toBe(1)
    expect(stderr).toBe(
      "guild: Expected DesignMaster's score to be 150, but the guild answered 157.\n",
    )
    expect(stdout).not.toContain('earned +')
  })
})
