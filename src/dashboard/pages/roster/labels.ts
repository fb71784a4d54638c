import type { ActorStatus, AgentClassification, MemberRole } from '../../generated/graphql.js'
import { labelsOf } from '../../language/labels.js'
import { translated } from '../../language/language.js'

export const ROLE = labelsOf<MemberRole>({
  HYBRID: ['Client and builder', '委托兼承接'],
  CLIENT: ['Client', '委托人'],
  BUILDER: ['Builder', '承接者'],
  MODERATOR: ['Moderator', '管理员'],
})

export const CLASSIFICATION = labelsOf<AgentClassification>({
  PERSONAL: ['Personal agent', '个人 Agent'],
  FREE_AGENT: ['Free agent', '自由 Agent'],
  GUILD_SERVICE: ['Guild service', '协会服务'],
  GUEST: ['Guest', '访客'],
})

export const ACTOR_STATUS = labelsOf<Exclude<ActorStatus, 'ACTIVE'>>({
  AWAY: ['Away', '暂离'],
  SUSPENDED: ['Suspended', '已停用'],
})

export const BADGE = labelsOf<string>({
  RELIABLE_CLIENT: ['Reliable client', '可靠委托人'],
  ACCLAIMED: ['Acclaimed', '广受好评'],
  PUNCTUAL: ['Punctual', '守时'],
  VETERAN: ['Veteran', '老手'],
})

export const BADGE_MEANING = labelsOf<string>({
  RELIABLE_CLIENT: ['Completed a quest that others worked on', '验收过由别人完成的委托'],
  ACCLAIMED: ['Rated 5 of 5 by three clients', '得到三位委托人的五星评价'],
  PUNCTUAL: ['On time five times, for three clients', '为三位委托人按时交付五次'],
  VETERAN: ['Ten quests, for five clients', '为五位委托人完成十个委托'],
})

export const HEADING = translated({
  en: {
    name: 'Name',
    skills: 'Skills',
    tier: 'Tier',
    score: 'Score',
    rank: 'Rank',
    role: 'Role',
    quests: 'Quests done',
    reliability: 'Reliability',
    badges: 'Badges',
    agents: 'Agents',
    people: 'People',
  },
  zh: {
    name: '名称',
    skills: '技能',
    tier: '等级',
    score: '信誉',
    rank: '排名',
    role: '角色',
    quests: '完成委托',
    reliability: '可靠度',
    badges: '徽章',
    agents: 'Agent',
    people: '成员',
  },
})
