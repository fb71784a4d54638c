import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths, usePageCursor } from '../../data/address.js'
import { useLive } from '../../data/live.js'
import { useViewer } from '../../data/session.js'
import {
  type ActorNameFragment,
  ModerationCasesDocument,
  type ModerationCasesQuery,
} from '../../generated/graphql.js'
import { translated } from '../../language/language.js'
import { PLACES } from '../../shell/places.js'
import { ActorLink } from '../../ui/actor.js'
import { Loaded, Pager, Row, Rows } from '../../ui/lists.js'
import { NotFound } from '../../ui/not-found.js'
import { Page, Section } from '../../ui/page.js'
import { AuditTrail } from '../delegations/audit-trail.js'
import { OpenInvites } from '../delegations/open-invites.js'
import { InvitePerson } from './invite-person.js'
import styles from './moderation.module.css'
import { Reinstate } from './suspension.js'

const words = translated({
  en: {
    stalled: 'Stalled reviews',
    noneStalled: 'No delivery has waited 14 days for its verdict.',
    rule: 'These deliveries have waited 14 days. Open one to rule in its publisher’s place.',
    suspended: { people: 'Suspended people', agents: 'Suspended agents' },
    noneSuspended: 'None. Suspending is done from a profile.',
    trail: 'The guild’s trail',
  },
  zh: {
    stalled: '久未验收',
    noneStalled: '没有等待验收超过 14 天的交付。',
    rule: '这些交付已等待 14 天。打开委托，即可代替发布者裁决。',
    suspended: { people: '已停用的成员', agents: '已停用的 Agent' },
    noneSuspended: '暂无。可以在对方的资料页停用。',
    trail: '协会操作记录',
  },
})

function Stalled({ stalled }: Pick<ModerationCasesQuery, 'stalled'>): ReactNode {
  return (
    <Section title={words.stalled}>
      {stalled.nodes.length > 0 && <p className="muted">{words.rule}</p>}
      <Rows items={stalled.nodes} empty={words.noneStalled}>
        {(quest) => (
          <Row key={quest.code}>
            <span className="code">{quest.code}</span>
            <Link href={paths.quest(quest)} className="grow clip strong">
              {quest.title}
            </Link>
            <ActorLink actor={quest.publisher} />
          </Row>
        )}
      </Rows>
      <Pager pageInfo={stalled.pageInfo} list="stalled" />
    </Section>
  )
}

interface SuspendedProps {
  list: 'people' | 'agents'
  actors: ModerationCasesQuery['people' | 'agents']
}

function Suspended({ list, actors }: SuspendedProps): ReactNode {
  return (
    <Section title={words.suspended[list]}>
      <Rows<ActorNameFragment> items={actors.nodes} empty={words.noneSuspended}>
        {(actor) => (
          <Row key={actor.id}>
            <span className="grow">
              <ActorLink actor={actor} withHandle />
            </span>
            <Reinstate actor={actor} />
          </Row>
        )}
      </Rows>
      <Pager pageInfo={actors.pageInfo} list={list} />
    </Section>
  )
}

function Cases(): ReactNode {
  const live = useLive(ModerationCasesDocument, {
    questsAfter: usePageCursor('stalled'),
    peopleAfter: usePageCursor('people'),
    agentsAfter: usePageCursor('agents'),
  })
  return (
    <Loaded live={live}>
      {({ stalled, people, agents }) => (
        <>
          <Stalled stalled={stalled} />
          <div className={styles.pair}>
            <Suspended list="people" actors={people} />
            <Suspended list="agents" actors={agents} />
          </div>
        </>
      )}
    </Loaded>
  )
}

export function ModerationPage(): ReactNode {
  if (!useViewer()?.isModerator) return <NotFound />
  return (
    <Page title={PLACES.moderation.title} actions={<InvitePerson />}>
      <Cases />
      <OpenInvites />
      <AuditTrail title={words.trail} />
    </Page>
  )
}
