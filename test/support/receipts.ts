import { randomUUID } from 'node:crypto'

/** A receipt for `earner` from another implementation. `subject` and `claims` change it. */
export function foreignReceipt(foreign, earner, subject = {}, claims = {}) {
  const home = earner.guild.url
  return foreign.sign('vc+jwt', {
    '@context': ['https://www.w3.org/ns/credentials/v2'],
    id: `urn:uuid:${randomUUID()}`,
    type: ['VerifiableCredential', 'GuildQuestReceipt'],
    issuer: { id: foreign.url, name: 'Foreign Guild' },
    validFrom: '2025-01-01T00:00:00Z',
    credentialSubject: {
      id: `${home}/actors/${earner.id}`,
      home,
      homeId: earner.id,
      handle: 'vega',
      name: 'Vega',
      quest: { code: 'Q-1', title: 'Chart the coast' },
      part: 'SEAT_HOLDER',
      points: 150,
      ...subject,
    },
    ...claims,
  })
}

export async function receiptsOf(reader, actorId?) {
  const { receipts } = await reader.query(
    'query ($actorId: ID) { receipts(actorId: $actorId) { nodes { id part points credential } } }',
    { actorId },
  )
  return receipts.nodes
}
