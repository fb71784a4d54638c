import { once } from 'node:events'
import { describe, expect, test } from 'vitest'
import { useGuild } from '../support/guild.js'
import { listen } from '../support/listener.js'
import { expectWholeStory, playAt } from './demo.js'

async function expectOneLine(url, cause) {
  const { code, stdout, stderr } = await playAt(url)
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr).toMatch(/^guild: .*\n$/)
  expect(stderr).toMatch(cause)
}

describe('with --url', () => {
  const guild = useGuild()

  test('it can be played again, and by two at once, each telling only its own story', async () => {
    expectWholeStory(await playAt(guild.url))
    const urls = [`${guild.url}/`, `${guild.url}/graphql`]
    const runs = await Promise.all(urls.map((url) => playAt(url)))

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
