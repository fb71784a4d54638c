import { describe, expect, test } from 'vitest'
import { savedGuestTokens } from '../../src/cli/profiles/guest-tokens.js'
import { ProfileStore } from '../../src/cli/profiles/store.js'
import { verifyAll } from '../../src/cli/reputation/verify.js'
import { keyOf, type Visit } from '../../src/client/guest-token.js'
import { Visitor } from '../support/visitor.js'
import { losses, readContents } from './fixture/contents.js'
import { differences } from './fixture/differences.js'
import { restore } from './fixture/dump.js'
import { MOVED } from './fixture/moved.js'
import { type Exchange, type Notes, senderTo } from './fixture/notes.js'
import { expectIntactLog, serveRestored } from './fixture/open.js'
import { releases } from './releases.js'

/** A server works these off as soon as it runs. They are compared after the migrations alone. */
const IN_PASSING = /^(public\.(pending_events|server_presences|sightings)|graphile_worker\.)/

describe.each(releases())('what $version stored', (release) => {
  const notes: Notes = JSON.parse(release.read('guild.json'))
  const operations = release.read('operations.graphql')

  test("opens whole in today's server, with the same answers to the same tokens", async () => {
    const database = await restore(release.read('database.sql'))
    const before = await readContents(database.url)
    const guild = await serveRestored(database, notes)
    const after = await readContents(database.url, MOVED[release.version])
    expect(losses(before, after).filter((loss) => !IN_PASSING.test(loss))).toEqual([])
    expect(after.rows['public.events'].length).toBeGreaterThan(before.rows['public.events'].length)
    await expectIntactLog(guild, notes)

    const send = senderTo(guild, notes, operations)
    for (const line of release.read('answers.jsonl').trim().split('\n')) {
      const { answer, ...request }: Exchange = JSON.parse(line)
      const changes = differences(answer, await send(request), request.operation)
      expect.soft(release.unlisted('answers.jsonl', changes)).toEqual([])
    }
    for (const [who, token] of Object.entries(notes.tokens)) {
      const { errors } = await new Visitor(guild, token).request('{ viewer { id } }')
      expect(errors, `the token of the ${who}`).toBeUndefined()
    }
  })

  test("includes the CLI's profile and guest token, which are still read", async () => {
    const store = new ProfileStore({ GUILD_CONFIG_DIR: release.path('config') })
    const { leader, guest } = notes.tokens
    const endpoint = `${notes.url}/graphql`
    expect(await store.find('leader')).toMatchObject({ endpoint, token: leader })
    const key = keyOf({ peer: { url: notes.url } } as Visit)
    expect(await savedGuestTokens(store, leader).get(key)).toMatchObject({ token: guest })
  })

  test('includes a receipt, which still verifies', async () => {
    const receipt = release.read('receipt.jwt').trim()
    const { credentials } = await verifyAll([receipt], release.path('issuer.json'))
    expect(credentials).toMatchObject([{ issuer: { id: notes.url } }])
  })
})
