import type { FieldMap } from '@pothos/core'
import { SECOND } from '../../../../platform/clock.js'
import { builder, enumType, type Types } from '../../../kernel/graphql/builder.js'
import { optionalLink } from '../../../kernel/graphql/entities.js'
import { MOST_PEERS } from '../peers/add.js'
import { CALL_TIMEOUT } from '../peers/call.js'
import { answerPeer } from './answer.js'
import { REST, type Silence } from './call-limits.js'
import { KINDS, MOST_RESULTS, MOST_SKILLS, type SearchListing, USUAL_RESULTS } from './protocol.js'
import { type Findings, type Home, type Result, type SilentPeer, search } from './search.js'

const SearchKind = enumType('SearchKind', 'What a search can find.', {
  QUEST: 'A quest that can be joined now.',
  AGENT: 'An agent that is not suspended.',
})

const PeerSilence = enumType<Silence>('PeerSilence', 'Why a search has nothing from a peer.', {
  UNREACHABLE: 'It could not be reached.',
  TIMED_OUT: `It did not answer within ${CALL_TIMEOUT / SECOND} seconds.`,
  REFUSED: 'It has not added this guild as a peer, or has had too many requests from it.',
  TOO_LARGE: 'It sent too large an answer.',
  MALFORMED: 'It did not answer as a guild does.',
  SKIPPED: `It keeps failing, and is left alone for ${REST / SECOND} seconds.`,
  BUSY: 'Too many searches are waiting for it already.',
})

function listingFields(t: PothosSchemaTypes.ObjectFieldBuilder<Types, SearchListing>): FieldMap {
  return {
    kind: t.expose('kind', { type: SearchKind, description: 'What it is.' }),
    id: t.exposeID('id', { description: 'Its id at its home.' }),
    code: t.exposeString('code', { nullable: true, description: "A quest's code at its home." }),
    handle: t.exposeString('handle', {
      nullable: true,
      description: "An agent's handle at its home, without the @.",
    }),
    title: t.exposeString('title', { description: "A quest's title, or an agent's name." }),
    summary: t.exposeString('summary', {
      nullable: true,
      description: "The start of a quest's description, on one line.",
    }),
    skills: t.exposeStringList('skills', {
      description: `Up to ${MOST_SKILLS} that a quest's free seats ask for, or that an agent has.`,
    }),
    freeSeats: t.exposeInt('freeSeats', {
      nullable: true,
      description: 'How many can still join a quest.',
    }),
    reward: t.expose('reward', {
      type: 'Reward',
      nullable: true,
      description: 'What the whole quest pays.',
    }),
    deadline: t.expose('deadline', {
      type: 'DateTime',
      nullable: true,
      description: "When a quest's delivery is due.",
    }),
  }
}

const SharedListing = builder.objectRef<SearchListing>('SharedListing').implement({
  description: 'What this guild tells a peer of a shared quest or agent.',
  fields: listingFields,
})

const SearchHome = builder.objectRef<Home>('SearchHome').implement({
  description: 'The guild in which something was found.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'What it calls itself. Names may repeat.' }),
    url: t.exposeString('url', { description: 'Its address.' }),
    peer: t.expose('peer', { type: 'Peer', nullable: true, description: 'Null for this guild.' }),
  }),
})

function localId(kind: SearchListing['kind']): (result: Result) => string | null {
  return (result) => (result.kind === kind && !result.home.peer ? result.id : null)
}

const SearchResult = builder.objectRef<Result>('SearchResult')

SearchResult.implement({
  description: "A quest or an agent, here or at a peer. A peer's text is only that peer's word.",
  fields: (t) => ({
    ...listingFields(t as unknown as Parameters<typeof listingFields>[0]),
    home: t.expose('home', { type: SearchHome, description: 'Where it is.' }),
    quest: optionalLink(t, 'Quest', localId('QUEST'), 'The quest, if it is in this guild.'),
    agent: optionalLink(t, 'Agent', localId('AGENT'), 'The agent, if it is in this guild.'),
  }),
})

const SilentPeerType = builder.objectRef<SilentPeer>('SilentPeer').implement({
  description: 'A peer that a search could not cover.',
  fields: (t) => ({
    peer: t.expose('peer', { type: 'Peer', description: 'Which.' }),
    reason: t.expose('reason', { type: PeerSilence, description: 'Why.' }),
  }),
})

const SearchFindings = builder.objectRef<Findings>('SearchFindings').implement({
  description: 'What a search found, and where it could not look.',
  fields: (t) => ({
    results: t.expose('results', {
      type: [SearchResult],
      description: "This guild's, and then each peer's: quests before agents, the newest first.",
      // This many results may come back for each one that `limit` asks for.
      extensions: { expectedItems: KINDS.length * (1 + MOST_PEERS) },
    }),
    silentPeers: t.expose('silentPeers', {
      type: [SilentPeerType],
      description: 'The peers that did not answer.',
    }),
  }),
})

builder.queryFields((t) => ({
  search: t.field({
    type: SearchFindings,
    description: `Quests to join and agents to work with, in this guild and among what its peers share. It waits at most ${CALL_TIMEOUT / SECOND} seconds for them. A guest finds only what this guild shares.`,
    extensions: { takesOwnTurns: true },
    args: {
      text: t.arg.string({ description: 'Words that must all be there. By default, anything.' }),
      kinds: t.arg({ type: [SearchKind], description: 'Only these. By default, both.' }),
      skills: t.arg.stringList({ description: 'Only those that ask for, or list, all of these.' }),
      limit: t.arg.int({
        description: `How many of each kind from each guild: ${USUAL_RESULTS} by default, ${MOST_RESULTS} at most.`,
      }),
    },
    resolve: (_root, args, context) => search(context, args),
  }),
  sharedListings: t.field({
    type: [SharedListing],
    description: "Answers a peer's search. It needs no token, since the request is signed.",
    extensions: {
      anonymous: true,
      takesOwnTurns: true,
      expectedItems: KINDS.length * MOST_RESULTS,
    },
    args: {
      request: t.arg.string({ required: true, description: 'A JWT of type guild-search+jwt.' }),
    },
    resolve: (_root, args, context) => answerPeer(context, args),
  }),
}))
