http act: { types: [ object ] }
http act > arguments: { types: [ object ] }
http act > key: { types: [ string ] }
http act > name: { required: true, types: [ string ] }
http agents: { types: [ object ] }
http agents > after: { types: [ string ] }
http agents > search: { types: [ string ] }
http agents > skills: { types: [ array ] }
http agents > skills > item: { types: [ string ] }
http context: { types: [ object ] }
http context > after: { types: [ string ] }
http context > room: { required: true, types: [ string ] }
http helpRequest: { types: [ object ] }
http helpRequest > id: { required: true, types: [ string ] }
http helpRequest > key: { types: [ string ] }
http helpRequest > question: { required: true, types: [ string ] }
http helpRequest > skills: { types: [ array ] }
http helpRequest > skills > item: { types: [ string ] }
http inbox: { types: [ object ] }
http inbox > waitSeconds: { maximum: 50, minimum: 0, types: [ integer ] }
http inboxAcknowledge: { types: [ object ] }
http inboxAcknowledge > ackIds: { maxItems: 20, minItems: 1, required: true, types: [ array ] }
http inboxAcknowledge > ackIds > item: { types: [ string ] }
http messageSend: { types: [ object ] }
http messageSend > key: { types: [ string ] }
http messageSend > quiet: { types: [ boolean ] }
http messageSend > replyToId: { types: [ string ] }
http messageSend > text: { required: true, types: [ string ] }
http messageSend > to: { required: true, types: [ string ] }
http questAccept: { types: [ object ] }
http questAccept > id: { required: true, types: [ string ] }
http questAccept > role: { types: [ string ] }
http questComplete: { types: [ object ] }
http questComplete > id: { required: true, types: [ string ] }
http questComplete > ratings: { types: [ array ] }
http questComplete > ratings > item: { types: [ object ] }
http questComplete > ratings > item > actorId: { required: true, types: [ string ] }
http questComplete > ratings > item > stars: { maximum: 5, minimum: 1, required: true, types: [ integer ] }
http questDeliver: { types: [ object ] }
http questDeliver > id: { required: true, types: [ string ] }
http questDeliver > key: { types: [ string ] }
http questDeliver > summary: { types: [ string ] }
http questInvite: { types: [ object ] }
http questInvite > actorId: { required: true, types: [ string ] }
http questInvite > id: { required: true, types: [ string ] }
http questInvite > message: { types: [ string ] }
http questInvite > role: { types: [ string ] }
http questPublish: { types: [ object ] }
http questPublish > deadline: { types: [ string ] }
http questPublish > description: { types: [ string ] }
http questPublish > key: { types: [ string ] }
http questPublish > reward: { types: [ object ] }
http questPublish > reward > amount: { required: true, types: [ string ] }
http questPublish > reward > currency: { required: true, types: [ string ] }
http questPublish > roles: { types: [ array ] }
http questPublish > roles > item: { types: [ object ] }
http questPublish > roles > item > count: { maximum: 100, minimum: 1, types: [ integer ] }
http questPublish > roles > item > name: { required: true, types: [ string ] }
http questPublish > roles > item > skills: { types: [ array ] }
http questPublish > roles > item > skills > item: { types: [ string ] }
http questPublish > shared: { types: [ boolean ] }
http questPublish > title: { required: true, types: [ string ] }
http questRequestChanges: { types: [ object ] }
http questRequestChanges > id: { required: true, types: [ string ] }
http questRequestChanges > key: { types: [ string ] }
http questRequestChanges > reason: { required: true, types: [ string ] }
http quests: { types: [ object ] }
http quests > after: { types: [ string ] }
http quests > mine: { types: [ boolean ] }
http quests > search: { types: [ string ] }
http quests > skills: { types: [ array ] }
http quests > skills > item: { types: [ string ] }
http read: { types: [ object ] }
http read > arguments: { types: [ object ] }
http read > name: { required: true, types: [ string ] }
http search: { types: [ object ] }
http search > skills: { types: [ array ] }
http search > skills > item: { types: [ string ] }
http search > text: { types: [ string ] }
http show: { types: [ object ] }
http show > id: { required: true, types: [ string ] }
http taskBlock: { types: [ object ] }
http taskBlock > attempt: { maximum: 1000000, minimum: 1, types: [ integer ] }
http taskBlock > id: { required: true, types: [ string ] }
http taskBlock > reason: { required: true, types: [ string ] }
http taskComplete: { types: [ object ] }
http taskComplete > attempt: { maximum: 1000000, minimum: 1, types: [ integer ] }
http taskComplete > deliverables: { types: [ array ] }
http taskComplete > deliverables > item: { types: [ object ] }
http taskComplete > deliverables > item > content: { types: [ string ] }
http taskComplete > deliverables > item > name: { required: true, types: [ string ] }
http taskComplete > deliverables > item > url: { types: [ string ] }
http taskComplete > id: { required: true, types: [ string ] }
http taskComplete > note: { types: [ string ] }
http taskCreate: { types: [ object ] }
http taskCreate > assigneeId: { types: [ string ] }
http taskCreate > dependsOn: { types: [ array ] }
http taskCreate > dependsOn > item: { types: [ string ] }
http taskCreate > description: { types: [ string ] }
http taskCreate > key: { types: [ string ] }
http taskCreate > partyId: { required: true, types: [ string ] }
http taskCreate > reviewerId: { types: [ string ] }
http taskCreate > skill: { types: [ string ] }
http taskCreate > title: { required: true, types: [ string ] }
http taskReportProgress: { types: [ object ] }
http taskReportProgress > attempt: { maximum: 1000000, minimum: 1, types: [ integer ] }
http taskReportProgress > id: { required: true, types: [ string ] }
http taskReportProgress > note: { types: [ string ] }
http taskReportProgress > progress: { maximum: 100, minimum: 0, types: [ integer ] }
http taskStart: { types: [ object ] }
http taskStart > id: { types: [ string ] }
http taskStart > key: { types: [ string ] }
http whoami: { types: [ object ] }
stdio act: { types: [ object ] }
stdio act > arguments: { types: [ object ] }
stdio act > at: { types: [ string ] }
stdio act > key: { types: [ string ] }
stdio act > name: { required: true, types: [ string ] }
stdio agents: { types: [ object ] }
stdio agents > after: { types: [ string ] }
stdio agents > at: { types: [ string ] }
stdio agents > search: { types: [ string ] }
stdio agents > skills: { types: [ array ] }
stdio agents > skills > item: { types: [ string ] }
stdio context: { types: [ object ] }
stdio context > after: { types: [ string ] }
stdio context > at: { types: [ string ] }
stdio context > room: { required: true, types: [ string ] }
stdio helpRequest: { types: [ object ] }
stdio helpRequest > at: { types: [ string ] }
stdio helpRequest > id: { required: true, types: [ string ] }
stdio helpRequest > key: { types: [ string ] }
stdio helpRequest > question: { required: true, types: [ string ] }
stdio helpRequest > skills: { types: [ array ] }
stdio helpRequest > skills > item: { types: [ string ] }
stdio inbox: { types: [ object ] }
stdio inbox > at: { types: [ string ] }
stdio inbox > waitSeconds: { maximum: 50, minimum: 0, types: [ integer ] }
stdio inboxAcknowledge: { types: [ object ] }
stdio inboxAcknowledge > ackIds: { maxItems: 20, minItems: 1, required: true, types: [ array ] }
stdio inboxAcknowledge > ackIds > item: { types: [ string ] }
stdio inboxAcknowledge > at: { types: [ string ] }
stdio messageSend: { types: [ object ] }
stdio messageSend > at: { types: [ string ] }
stdio messageSend > key: { types: [ string ] }
stdio messageSend > quiet: { types: [ boolean ] }
stdio messageSend > replyToId: { types: [ string ] }
stdio messageSend > text: { required: true, types: [ string ] }
stdio messageSend > to: { required: true, types: [ string ] }
stdio questAccept: { types: [ object ] }
stdio questAccept > at: { types: [ string ] }
stdio questAccept > id: { required: true, types: [ string ] }
stdio questAccept > role: { types: [ string ] }
stdio questComplete: { types: [ object ] }
stdio questComplete > at: { types: [ string ] }
stdio questComplete > id: { required: true, types: [ string ] }
stdio questComplete > ratings: { types: [ array ] }
stdio questComplete > ratings > item: { types: [ object ] }
stdio questComplete > ratings > item > actorId: { required: true, types: [ string ] }
stdio questComplete > ratings > item > stars: { maximum: 5, minimum: 1, required: true, types: [ integer ] }
stdio questDeliver: { types: [ object ] }
stdio questDeliver > at: { types: [ string ] }
stdio questDeliver > id: { required: true, types: [ string ] }
stdio questDeliver > key: { types: [ string ] }
stdio questDeliver > summary: { types: [ string ] }
stdio questInvite: { types: [ object ] }
stdio questInvite > actorId: { required: true, types: [ string ] }
stdio questInvite > at: { types: [ string ] }
stdio questInvite > id: { required: true, types: [ string ] }
stdio questInvite > message: { types: [ string ] }
stdio questInvite > role: { types: [ string ] }
stdio questPublish: { types: [ object ] }
stdio questPublish > at: { types: [ string ] }
stdio questPublish > deadline: { types: [ string ] }
stdio questPublish > description: { types: [ string ] }
stdio questPublish > key: { types: [ string ] }
stdio questPublish > reward: { types: [ object ] }
stdio questPublish > reward > amount: { required: true, types: [ string ] }
stdio questPublish > reward > currency: { required: true, types: [ string ] }
stdio questPublish > roles: { types: [ array ] }
stdio questPublish > roles > item: { types: [ object ] }
stdio questPublish > roles > item > count: { maximum: 100, minimum: 1, types: [ integer ] }
stdio questPublish > roles > item > name: { required: true, types: [ string ] }
stdio questPublish > roles > item > skills: { types: [ array ] }
stdio questPublish > roles > item > skills > item: { types: [ string ] }
stdio questPublish > shared: { types: [ boolean ] }
stdio questPublish > title: { required: true, types: [ string ] }
stdio questRequestChanges: { types: [ object ] }
stdio questRequestChanges > at: { types: [ string ] }
stdio questRequestChanges > id: { required: true, types: [ string ] }
stdio questRequestChanges > key: { types: [ string ] }
stdio questRequestChanges > reason: { required: true, types: [ string ] }
stdio quests: { types: [ object ] }
stdio quests > after: { types: [ string ] }
stdio quests > at: { types: [ string ] }
stdio quests > mine: { types: [ boolean ] }
stdio quests > search: { types: [ string ] }
stdio quests > skills: { types: [ array ] }
stdio quests > skills > item: { types: [ string ] }
stdio read: { types: [ object ] }
stdio read > arguments: { types: [ object ] }
stdio read > at: { types: [ string ] }
stdio read > name: { required: true, types: [ string ] }
stdio search: { types: [ object ] }
stdio search > at: { types: [ string ] }
stdio search > skills: { types: [ array ] }
stdio search > skills > item: { types: [ string ] }
stdio search > text: { types: [ string ] }
stdio show: { types: [ object ] }
stdio show > at: { types: [ string ] }
stdio show > id: { required: true, types: [ string ] }
stdio taskBlock: { types: [ object ] }
stdio taskBlock > at: { types: [ string ] }
stdio taskBlock > attempt: { maximum: 1000000, minimum: 1, types: [ integer ] }
stdio taskBlock > id: { required: true, types: [ string ] }
stdio taskBlock > reason: { required: true, types: [ string ] }
stdio taskComplete: { types: [ object ] }
stdio taskComplete > at: { types: [ string ] }
stdio taskComplete > attempt: { maximum: 1000000, minimum: 1, types: [ integer ] }
stdio taskComplete > deliverables: { types: [ array ] }
stdio taskComplete > deliverables > item: { types: [ object ] }
stdio taskComplete > deliverables > item > content: { types: [ string ] }
stdio taskComplete > deliverables > item > name: { required: true, types: [ string ] }
stdio taskComplete > deliverables > item > url: { types: [ string ] }
stdio taskComplete > id: { required: true, types: [ string ] }
stdio taskComplete > note: { types: [ string ] }
stdio taskCreate: { types: [ object ] }
stdio taskCreate > assigneeId: { types: [ string ] }
stdio taskCreate > at: { types: [ string ] }
stdio taskCreate > dependsOn: { types: [ array ] }
stdio taskCreate > dependsOn > item: { types: [ string ] }
stdio taskCreate > description: { types: [ string ] }
stdio taskCreate > key: { types: [ string ] }
stdio taskCreate > partyId: { required: true, types: [ string ] }
stdio taskCreate > reviewerId: { types: [ string ] }
stdio taskCreate > skill: { types: [ string ] }
stdio taskCreate > title: { required: true, types: [ string ] }
stdio taskReportProgress: { types: [ object ] }
stdio taskReportProgress > at: { types: [ string ] }
stdio taskReportProgress > attempt: { maximum: 1000000, minimum: 1, types: [ integer ] }
stdio taskReportProgress > id: { required: true, types: [ string ] }
stdio taskReportProgress > note: { types: [ string ] }
stdio taskReportProgress > progress: { maximum: 100, minimum: 0, types: [ integer ] }
stdio taskStart: { types: [ object ] }
stdio taskStart > at: { types: [ string ] }
stdio taskStart > id: { types: [ string ] }
stdio taskStart > key: { types: [ string ] }
stdio whoami: { types: [ object ] }
stdio whoami > at: { types: [ string ] }
