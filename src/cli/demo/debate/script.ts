export const TOPIC = '微服务架构是否适合初创团队？'
export const TOPIC_IN_ENGLISH = 'Do microservices suit a startup?'
export const ROUNDS = 5

/** What a scripted agent has in the place of a model. */
export interface DebaterScript {
  name: string
  stance: string
  /** What it says, with one line for each round. */
  lines: readonly string[]
}

export const PARTS: readonly DebaterScript[] = [
  {
    name: '小信',
    stance: '正方',
    lines: [
      '适合。服务各自发布，改支付不必等课程模块。',
      '托管平台已经包办了大半运维。',
      '等到流量上来再拆，就得一边救火一边动刀。',
      '那就少拆：只把直播这种吃资源的分出去。',
      '我的底线是，边界从第一天就要划清。',
    ],
  },
  {
    name: '小星',
    stance: '反方',
    lines: [
      '不适合。五个人养十个服务，谁来写产品？',
      '平台管得了部署，管不了跨服务的事务。',
      '多数初创等不到那天，方向先变了三回。',
      '只分出一个，那还是单体加一个帮手。',
      '边界我赞成，但划在代码里就够了。',
    ],
  },
  {
    name: '小海',
    stance: '评审',
    lines: [
      '一方看发布速度，一方看人手。先算运维的账。',
      '部署便宜了，排错没有。再谈谈拆分的时机。',
      '拆早了怕拆错，拆晚了怕拆不动。有折中吗？',
      '两位已经很接近了，请各说一条底线。',
      '结论：先做模块清楚的单体，哪里量出瓶颈，再拆哪里。',
    ],
  },
]
