import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmod, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { isListening, temporaryFolder } from '../support/embedded.js'
import { useGuild } from '../support/guild.js'
import { GUILD_COMMAND } from '../support/guild-process.js'
import { listen } from '../support/listener.js'

function startDemo(args = [], env = {}) {
  const child = spawn(process.execPath, [GUILD_COMMAND, 'demo', ...args], {
    env: { ...process.env, ...env },
    detached: true,
  })
  onTestFinished(() => void child.kill('SIGKILL'))

  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  }
  return {
    ended: once(child, 'close').then(([status]) => ({ status, ...output })),
    async printed(text) {
      while (!output.stdout.includes(text)) await once(child.stdout, 'data')
    },
    /** Signals the whole process group, as a terminal does. */
    pressCtrlC: () => process.kill(-Number(child.pid), 'SIGINT'),
  }
}

function expectDebate(stdout) {
  const speakers = ['小信', '小星', '小海']
  const turns = [1, 2, 3, 4, 5].flatMap((round) => speakers.map((name) => `${round} ${name}`))
  const spoken = [...stdout.matchAll(/│ Round (\d).*? @(小.)/g)]
  expect(spoken.map(([, round, name]) => `${round} ${name}`)).toEqual(turns)

  expect(stdout).toMatch(/NOT_YOUR_TURN: .*@小信\S* has the floor/)
  for (const name of speakers) {
    expect(stdout).toContain(`${name} was woken 5 times, and acknowledged 5 items.`)
  }
  expect(stdout).toMatch(/Brathon was woken once, at the end\.\n +RELAY_ENDED: /)
  expect(stdout).toMatch(/│ # 微服务.*\n.*\n +│ ## Round 1 · @小信\S* · 正方\n.*\n +│ > 适合。/)
  expect(stdout).toContain('The relay is COMPLETED: 15 of 15 turns spoken.')
}

function expectWholeStory({ status, stdout, stderr }, chapters = '1234567') {
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
  expect(stdout.match(/^\d(?=\. )/gm).join('')).toBe(chapters)
  expect(stdout).toContain('Autonomy DELEGATED')
  expect(stdout).toMatch(/SCOPE_MISSING: .*DELIVER_RESULTS/)
  expect(stdout).toContain('`teamMessages` (Brathon 3, ORION 3, DesignMaster 3, BackendGuru 3)')
  expect(stdout).toMatch(/│ QUEST_COMPLETED +@brathon/)
  expect(stdout.match(/\w+ earned \+\d+/g)).toEqual([
    'DesignMaster earned +150',
    'BackendGuru earned +180',
    'ORION earned +20',
  ])
  expectDebate(stdout)
}

async function expectOneLine(url, cause) {
  const { status, stdout, stderr } = await startDemo(['--url', url]).ended
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' })
  expect(stderr).toMatch(/^guild: .*\n$/)
  expect(stderr).toMatch(cause)
}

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
    const run = await startDemo([], { ...temp.env, ...settings }).ended

    expectWholeStory(run, '123456789')
    expect(run.stdout).toMatch(/is the guest @orion@127\.0\.0\.1:\d+/)
    expect(run.stdout).toContain('The reply is in its one inbox, labelled "Mountain Guild".')
    expect(run.stdout).toMatch(/its score of 20, and [1-9]\d* from "Mountain Guild"/)
    expect(run.stdout).toContain(`QUEST-${new Date().getUTCFullYear()}-001 is COMPLETED.`)
    expect(await temp.throwaways()).toEqual([])
  })

  test('Ctrl-C during the story stops its database and deletes it', async () => {
    const temp = await privateTemp()
    const demo = startDemo([], temp.env)
    await demo.printed('1. Joining')
    const [folder] = await temp.throwaways()
    const port = await readFile(join(temp.path, folder, 'port'), 'utf8')
    demo.pressCtrlC()

    expect(await demo.ended).toMatchObject({ status: 130, stderr: '' })
    expect(await temp.throwaways()).toEqual([])
    expect(await isListening(`postgres://127.0.0.1:${port.trim()}`)).toBe(false)
  })

  test('an interrupt while it starts leaves nothing either', async () => {
    const temp = await privateTemp()
    const demo = startDemo([], temp.env)
    await demo.printed('Starting a throwaway guild')
    demo.pressCtrlC()

    expect(await demo.ended).toMatchObject({ status: 130, stderr: '' })
    expect(await temp.throwaways()).toEqual([])
  })
})

describe('with --url', () => {
  const guild = useGuild()

  test('it can be played again, and by two at once, each telling only its own story', async () => {
    expectWholeStory(await startDemo(['--url', guild.url]).ended)
    const urls = [`${guild.url}/`, `${guild.url}/graphql`]
    const runs = await Promise.all(urls.map((url) => startDemo(['--url', url]).ended))

    const told = runs.map((run) => {
      expectWholeStory(run)
      return [...new Set(run.stdout.match(/QUEST-\d+-\d+/g))]
    })
    const reader = await guild.freeAgent()
    const { quests } = await reader.query('{ quests { nodes { code } } }')
    // Each run publishes two: the school, and the debate's.
    const later = quests.nodes.slice(2).map(({ code }) => code)
    expect(new Set(told.flat())).toEqual(new Set(later))
    expect(told.map((codes) => codes.length)).toEqual([2, 2])
  })

  test('an invite-only guild gets one line', async () => {
    const closed = await guild.anotherServer({ GUILD_ADMISSION: 'invite' })
    await expectOneLine(closed.url, /invite only.*GUILD_ADMISSION=open/)
  })

  test('an address where nothing listens gets one line', async () => {
    const listener = await listen(() => {})
    await listener.close()
    await expectOneLine(`http://127.0.0.1:${listener.port}`, /Cannot reach .* was refused/)
  })

  test('something that is no URL gets one line', async () => {
    await expectOneLine('the guild', /must be an http or https address/)
  })
})

describe('on a guild that gives a wrong answer', () => {
  const guild = useGuild()

  test('it says what it expected and what it got, and does not print the figure', async () => {
    await guild.sql(`
      CREATE FUNCTION head_start() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN NEW.score = 7; RETURN NEW; END';
      CREATE TRIGGER head_start BEFORE INSERT ON actors FOR EACH ROW EXECUTE FUNCTION head_start()`)
    const { status, stdout, stderr } = await startDemo(['--url', guild.url]).ended

    expect(status).toBe(1)
    expect(stderr).toBe(
      "guild: Expected DesignMaster's score to be 150, but the guild answered 157.\n",
    )
    expect(stdout).not.toContain('earned +')
  })
})
