import { describe, expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { listen } from '../support/listener.js'
import { playAt } from './demo.js'

async function expectOneLine(url, cause) {
  const { code, stdout, stderr } = await playAt(url)
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr).toMatch(/^guild: .*\n$/)
  expect(stderr).toMatch(cause)
}

describe('with --url', () => {
  const guild = useGuild()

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
    const { code, stdout, stderr } = await playAt(guild.url)

    expect(code).toBe(1)
    expect(stderr).toBe(
      "guild: Expected DesignMaster's score to be 150, but the guild answered 157.\n",
    )
    expect(stdout).not.toContain('earned +')
  })
})
