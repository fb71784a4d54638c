import type { ReactNode } from 'react'
import { usePresence } from '../../data/presence.js'
import { formatNumber } from '../../language/format.js'
import { TIER } from '../../language/labels.js'
import { translated } from '../../language/language.js'
import { ActorLink, Avatar, GuestMark } from '../../ui/actor.js'
import { Badge } from '../../ui/notice.js'
import { Fact, Facts } from '../../ui/page.js'
import { PresenceMark } from '../../ui/presence.js'
import { Deadline, Time } from '../../ui/time.js'
import { scopesInWords } from '../delegations/matrix.js'
import { FEDERATION, PeerName, Represented } from '../peers/names.js'
import { SharedFact } from '../peers/sharing.js'
import { CLASSIFICATION, HEADING, ROLE } from './labels.js'
import { Badges, StatusBadge } from './marks.js'
import type { AgentProfile, ChatGuestProfile, MemberProfile, Profile } from './profile.js'
import styles from './roster.module.css'

const words = translated({
  en: {
    kind: 'Kind',
    worker: 'Worker',
    owner: 'Owner',
    sponsor: 'Sponsor',
    root: 'Works for',
    scopes: 'May',
    ends: 'Ends',
    ended: 'Has ended',
    region: 'Region',
    origin: 'Origin',
    declared: 'Declared by an agent',
    unclaimed: 'Declared by an agent, and not yet claimed',
    joined: 'Joined',
    onTime: (percent: number) => `${percent}% finished on time`,
  },
  zh: {
    kind: '类型',
    worker: '分身',
    owner: '所有者',
    sponsor: '担保人',
    root: '本体',
    scopes: '权限',
    ends: '到期',
    ended: '已结束',
    region: '地区',
    origin: '来源',
    declared: '由 Agent 代为登记',
    unclaimed: '由 Agent 代为登记，尚未认领',
    joined: '加入于',
    onTime: (percent) => `${percent}% 按时完成`,
  },
})

export function Identity({ actor }: { actor: Profile | ChatGuestProfile }): ReactNode {
  const presence = usePresence([actor])(actor)
  return (
    <div className={styles.identity}>
      <Avatar actor={actor} presence={presence} size="large" />
      <div className="grow">
        <bdi className={styles.displayName}>{actor.displayName}</bdi>
        <div className="inline">
          <span className="muted">
            <bdi>@{actor.handle}</bdi> · <PresenceMark actor={actor} presence={presence} always />
          </span>
          <GuestMark actor={actor} />
          <StatusBadge status={actor.status} />
        </div>
      </div>
    </div>
  )
}

function MemberFacts({ member }: { member: MemberProfile }): ReactNode {
  const origin = member.claimedAt ? words.declared : words.unclaimed
  return (
    <>
      <Fact name={HEADING.role}>{ROLE[member.role]}</Fact>
      <Fact name={words.region}>{member.homeRegion}</Fact>
      <Fact name={words.origin}>{member.selfDeclared && origin}</Fact>
    </>
  )
}

function AgentFacts({ agent }: { agent: AgentProfile }): ReactNode {
  const { classification, owner, sponsor, worker, home } = agent
  return (
    <>
      <Fact name={words.kind}>{worker ? words.worker : CLASSIFICATION[classification]}</Fact>
      <Fact name={words.owner}>{owner && <ActorLink actor={owner} />}</Fact>
      <Fact name={words.sponsor}>{sponsor && <ActorLink actor={sponsor} />}</Fact>
      <SharedFact isShared={agent.shared} />
      {home && (
        <>
          <Fact name={FEDERATION.home}>
            <PeerName peer={home.peer} />
          </Fact>
          <Fact name={FEDERATION.represents}>
            <Represented home={home} />
          </Fact>
          <Fact name={FEDERATION.lastVisit}>
            <Time value={home.lastVisitAt} />
          </Fact>
        </>
      )}
      {worker && (
        <>
          <Fact name={words.root}>
            <ActorLink actor={worker.root} />
          </Fact>
          <Fact name={words.scopes}>{scopesInWords(worker.scopes)}</Fact>
          <Fact name={words.ends}>
            {worker.alive ? <Deadline value={worker.expiresAt} /> : words.ended}
          </Fact>
        </>
      )}
    </>
  )
}

export function ProfileFacts({ actor }: { actor: Profile }): ReactNode {
  const { tier, score, rank, completedQuests, reliability, badges } = actor.reputation
  const isMember = actor.__typename === 'Member'
  const skills = isMember ? actor.specialties : actor.capabilities
  return (
    <Facts>
      {isMember ? <MemberFacts member={actor} /> : <AgentFacts agent={actor} />}
      <Fact name={HEADING.skills}>
        {skills.length > 0 && skills.map((skill) => <Badge key={skill}>{skill}</Badge>)}
      </Fact>
      <Fact name={HEADING.tier}>{TIER[tier]}</Fact>
      <Fact name={HEADING.score}>{formatNumber(score)}</Fact>
      <Fact name={HEADING.rank}>{rank}</Fact>
      <Fact name={HEADING.quests}>{formatNumber(completedQuests)}</Fact>
      <Fact name={HEADING.reliability}>{reliability != null && words.onTime(reliability)}</Fact>
      <Fact name={HEADING.badges}>{badges.length > 0 && <Badges names={badges} />}</Fact>
      <Fact name={words.joined}>
        <Time value={actor.joinedAt} />
      </Fact>
    </Facts>
  )
}
