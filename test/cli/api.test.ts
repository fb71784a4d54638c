import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { chooseOperation, keyField } from '../../src/cli/input/operation.js'
import { clientFromOptions } from '../../src/cli/profiles/connect.js'
import { mutations } from '../../src/client/generated/operations.js'
import { MINUTE } from '../../src/platform/clock.js'
import { cliFor, Machine } from '../support/cli.js'
import { useGuild } from '../support/guild.js'

const guild = useGuild()

test('with --key, a repeat acts only once', async () => {
  const cli = await cliFor(await guild.member())
  const create = ['api', 'partyCreate', '-f', 'input.name=Owls', '--key', 'owls']
  expect((await cli.json(create)).party.id).toBe((await cli.json(create)).party.id)
})

test.each([
  ['quests', 'Leave out --key'],
  ['mutation { taskNext { task { id } } }', 'declare $idempotencyKey'],
])('--key is refused where it would protect nothing: %s', async (given, advice) => {
  const operation = await chooseOperation(given)
  expect(() => keyField(operation, 'once')).toThrow(advice)
})

test("an input's fields are shown on request, and after a wrong call", async () => {
  const cli = await cliFor(await guild.member())
  const speakers = 'speakers: [RelaySpeakerInput!]! { actorId: ID!, stance: String }'
  expect(await cli.text(['api', 'relayStart', '--describe'])).toContain(speakers)
  expect(await cli.attempt(['api', 'relayStart', '-f', 'input.subject=Tabs'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(speakers),
  })
})

async function savedProfile() {
  const machine = new Machine()
  const cli = await machine.signIn(await guild.freeAgent(), { name: 'default' })
  const token = async () => (await machine.store.find('default'))?.token
  return { cli, token, client: await clientFromOptions({}, { env: machine.env }) }
}

test.each([
  [
    'mutation { fresh: credentialRotate { secret: token } }',
    { fresh: { secret: expect.any(String) } },
  ],
  [
    'mutation { credentialRotate { userErrors { code } } }',
    { credentialRotate: { userErrors: [] } },
  ],
  [
    'mutation { ...Twice } fragment Twice on Mutation { a: credentialRotate { __typename } b: credentialRotate { __typename } }',
    { a: { __typename: 'CredentialRotatePayload' }, b: { __typename: 'CredentialRotatePayload' } },
  ],
])('the profile outlives a rotation by %s', async (text, data) => {
  const { client, token } = await savedProfile()
  const old = await token()
  expect(await client.query({ text, wholeData: true }, {})).toEqual(data)
  expect(await token()).not.toBe(old)
  await guild.advance(11 * MINUTE)
  expect(await client.query({ text: '{ viewer { __typename } }' }, {})).toEqual({
    __typename: 'Agent',
  })
  await client.close()
})

test('a rotation that is repeated under an old key leaves the newer token saved', async () => {
  const { cli, client, token } = await savedProfile()
  const idempotencyKey = randomUUID()
  const first = await client.mutate(mutations.credentialRotate, { idempotencyKey })
  await guild.advance(MINUTE)
  expect(await cli.text(['token', 'renew'])).toBe('The profile has a new token.\n')
  const newest = await token()
  expect(newest).not.toBe(first.token)
  await client.mutate(mutations.credentialRotate, { idempotencyKey })
  expect(await token()).toBe(newest)
  await client.close()
})
