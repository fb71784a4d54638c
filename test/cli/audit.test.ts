import { readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { useStory } from '../guild/audit/story.js'
import { rechain, tamper } from '../guild/audit/tampering.js'
import { createDatabase, queryOnce } from '../support/database.js'
import { temporaryFolder } from '../support/embedded.js'
import { runGuild } from '../support/guild-command.js'

const story = useStory()
const { guild } = story

async function printed(args, settings = { DATABASE_URL: guild.database.url }) {
  const { code, stdout, stderr } = await runGuild(args, settings)
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  return stdout
}

/** The one line with which a command fails. */
async function failure(args, settings = { DATABASE_URL: guild.database.url }) {
  const { code, stdout, stderr } = await runGuild(args, settings)
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr).toMatch(/^guild: .*\n$/)
  return stderr
}

async function explain(...args) {
  const text = await printed(['audit', 'explain', ...args])
  return text.replace(/^\S+Z {2}/gm, '').replace(/\S+ \S+ UTC/g, 'TIME')
}

function asSuperuser(change) {
  const { prisma } = guild.server.guild.database
  return prisma.$transaction((tx) => tamper(tx, change), { timeout: 60_000 })
}

describe('guild audit explain', () => {
  test('tells who let each agent do what it did in a quest', async () => {
    const quest = `${story.quest.code} "Map the marsh"`
    const text = await explain(story.quest.code.toLowerCase())
    expect(text).toContain(`@orion ran questPublish on ${quest} for @brathon.
    PUBLISH_QUEST was added to the delegation by @brathon at TIME; its autonomy was DELEGATED.
    @brathon is self-declared: an agent saw their claim code.
@scout asked to run questAccept on ${quest} for @mira, which waited for approval.
    ACCEPT_QUEST was granted through an invite by @mira at TIME; its autonomy was SUPERVISED.
@scout ran questAccept on ${quest} for @mira.
    ACCEPT_QUEST was granted through an invite by @mira at TIME; its autonomy was SUPERVISED.
    @mira approved this act.
`)
    expect(text).toContain(
      '@scout/二条, a worker of @scout/一条, a worker of @scout, ran taskStart',
    )
    expect(text).toContain('They acted as a moderator.')
    expect(text).toContain('The token was obtained by @moderator.')
  })

  test("gives an actor's latest acts, and says that the grant had been revoked", async () => {
    expect(await explain('@rover', '--last', '1')).toBe(`(7 earlier acts are left out; see --last.)

@rover tried questPublish for @mira, and was refused with DELEGATION_INACTIVE.
    PUBLISH_QUEST was granted by @mira at TIME; its autonomy was AUTONOMOUS.
    The delegation was REVOKED by then.
`)
  })

  test("takes a task's code, and a worker's handle as the views show it", async () => {
    const commands = (text) => Array.from(text.matchAll(/ ran (\w+)/g), ([, name]) => name)
    const [task, worker] = await Promise.all([explain(story.task.code), explain('scout/二条')])
    expect(commands(task)).toEqual(['taskCreate', 'taskStart', 'taskComplete'])
    expect(commands(worker)).toEqual(['workerSpawn', 'taskStart', 'taskComplete'])
  })

  test('refuses an unknown name and a bad count', async () => {
    expect(await failure(['audit', 'explain', '@scout/九万'])).toContain('No quest, task or actor')
    expect(await failure(['audit', 'explain', '@scout', '--last', '0'])).toContain('--last must be')
  })
})

describe('guild audit verify', () => {
  test('does not take an empty name for a request to skip the checkpoint', async () => {
    const message = await failure(['audit', 'verify', '--checkpoint', ''])
    expect(message).toContain('Cannot read the checkpoint')
  })

  test('refuses a file that is no checkpoint', async () => {
    const file = join(await temporaryFolder(), 'token')
    await writeFile(file, story.moderator.token)
    expect(await failure(['audit', 'verify', '--checkpoint', file])).toContain(
      'is not a checkpoint',
    )
  })

  test('names the first bad entry, and shows a consistent rewrite against a checkpoint', async () => {
    const file = join(await temporaryFolder(), 'checkpoint')
    await writeFile(file, await printed(['audit', 'checkpoint']))
    const againstCheckpoint = ['audit', 'verify', '--checkpoint', file]
    await guild.freeAgent('Latecomer')
    expect(await printed(againstCheckpoint)).toMatch(/intact over \d+ entries, and agrees with/)

    const edit = { where: { position: { in: [7, 9] } }, data: { summary: 'Nothing happened.' } }
    await asSuperuser((tx) => tx.event.updateMany(edit))
    expect(await failure(['audit', 'verify'])).toMatch(/not intact\. Entry 7 \(.*\) was altered/)
    expect(await failure(['audit', 'checkpoint'])).toContain('not intact')

    await asSuperuser(rechain)
    expect(await printed(['audit', 'verify'])).toContain('The log is intact')
    expect(await failure(againstCheckpoint)).toContain('was rewritten after the checkpoint')
  })
})

describe.each([['verify'], ['checkpoint'], ['explain', '@mira']])('guild audit %s', (...args) => {
  test('refuses a folder that is missing or holds no guild, and creates nothing', async () => {
    const parent = await temporaryFolder()
    for (const folder of [parent, join(parent, 'mistyped')]) {
      expect(await failure(['audit', ...args], { GUILD_DATA_DIR: folder })).toBe(
        `guild: There is no guild that this user can read in ${folder} (GUILD_DATA_DIR).\n`,
      )
    }
    expect(await readdir(parent)).toEqual([])
  })

  test('refuses an empty database, and creates nothing', async () => {
    const database = await createDatabase({ migrated: false })
    onTestFinished(() => database.drop())
    const message = await failure(['audit', ...args], { DATABASE_URL: database.url })
    expect(message).toMatch(/no guild .* \(DATABASE_URL\)/)
    const tables = await queryOnce(database.url, 'SELECT relname FROM pg_stat_user_tables')
    expect(tables).toEqual([])
  })
})
