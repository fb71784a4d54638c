import type { ReactNode } from 'react'
import { Redirect } from 'wouter'
import { paths } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { type PartyDetailFragment, PartyPageDocument } from '../../generated/graphql.js'
import { PARTY_STATUS } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { ActorLink } from '../../ui/actor.js'
import { Loaded } from '../../ui/lists.js'
import { Markdown } from '../../ui/markdown.js'
import { NotFound } from '../../ui/not-found.js'
import { Fact, Facts, Page, WithAside } from '../../ui/page.js'
import { RedactText } from '../../ui/redact-text.js'
import { Status } from '../../ui/status.js'
import { Time } from '../../ui/time.js'
import { PartyGroup } from '../chat/party-group.js'
import { Headline, Labels, RoomLink } from '../quests/parts/pieces.js'
import { Members } from './members.js'
import { PartyActs } from './party-acts.js'
import { PartyBoard, PartyDeliverables, useWorkCursors } from './party-work.js'
import { Proposals } from './proposals.js'

const words = translated({
  en: {
    standing: 'Standing party',
    leader: 'Leader',
    lookingFor: 'Looking for',
    skills: 'Skills',
    created: 'Created',
  },
  zh: {
    standing: '常驻小队',
    leader: '队长',
    lookingFor: '招募角色',
    skills: '技能',
    created: '创建于',
  },
})

function StandingParty({ party }: { party: PartyDetailFragment }): ReactNode {
  const { lookingFor, requiredSkills } = party
  const actions = (
    <>
      {party.room && <RoomLink name={party.id} />}
      <RedactText id={party.id} place="inParty" />
      <PartyActs party={party} />
    </>
  )
  const facts = (
    <Facts>
      <Fact name={words.leader}>
        <ActorLink actor={party.leader} onBehalfOf={party.onBehalfOf} />
      </Fact>
      <Fact name={words.lookingFor}>{lookingFor.length > 0 && <Labels items={lookingFor} />}</Fact>
      <Fact name={words.skills}>
        {requiredSkills.length > 0 && <Labels items={requiredSkills} />}
      </Fact>
      <Fact name={words.created}>
        <Time value={party.createdAt} />
      </Fact>
    </Facts>
  )
  return (
    <Page title={party.name} parent={PLACES.parties} actions={actions}>
      <Headline title={party.name}>
        <Status value={party.status} labels={PARTY_STATUS} />
        <span className="muted">{words.standing}</span>
      </Headline>
      <WithAside aside={facts}>
        {party.description && <Markdown text={party.description} />}
        <Members party={party} />
        <Proposals partyId={party.id} />
        <PartyBoard party={party} />
        <PartyDeliverables party={party} />
        <PartyGroup party={party} />
      </WithAside>
    </Page>
  )
}

export function PartyPage({ id }: { id: string }): ReactNode {
  const live = useLive(PartyPageDocument, { id, ...useWorkCursors() })
  if (!live.data) {
    return (
      <Page title={PLACES.parties.title}>
        <Loaded live={live}>{() => null}</Loaded>
      </Page>
    )
  }
  const { party } = live.data
  if (!party) return <NotFound />
  if (party.quest) return <Redirect to={paths.quest(party.quest)} replace />
  return <StandingParty party={party} />
}
