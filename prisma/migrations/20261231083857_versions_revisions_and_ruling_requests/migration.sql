-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "ruling_verdict" ADD VALUE 'SEAT_VACATED';
ALTER TYPE "ruling_verdict" ADD VALUE 'DISMISSED';

-- AlterTable
ALTER TABLE "actors" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "delegations" ADD COLUMN     "waivers_revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "parties" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "peers" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "proposals" ADD COLUMN     "bound_to_text" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "reward_seats" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "rooms" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- AlterTable
ALTER TABLE "rulings" ADD COLUMN     "holder_id" UUID;

-- AlterTable
ALTER TABLE "seats" ADD COLUMN     "asked_to_leave" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "tasks" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1;

-- CreateTable
CREATE TABLE "quest_versions" (
    "id" UUID NOT NULL,
    "quest_id" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT,
    "tags" TEXT[],
    "trust_requirements" TEXT[],
    "subtasks" JSONB NOT NULL,
    "reward_amount" DECIMAL(26,8),
    "reward_currency" TEXT,
    "deadline" TIMESTAMPTZ(3),
    "seat_count" INTEGER NOT NULL,
    "shared" BOOLEAN NOT NULL,
    "replaced_by_id" UUID NOT NULL,
    "replaced_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "quest_versions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ruling_requests" (
    "id" UUID NOT NULL,
    "quest_id" UUID NOT NULL,
    "party_epoch" INTEGER NOT NULL,
    "seat_id" UUID,
    "asked_by_id" UUID NOT NULL,
    "reason" TEXT NOT NULL,
    "asked_at" TIMESTAMPTZ(3) NOT NULL,
    "closed_at" TIMESTAMPTZ(3),

    CONSTRAINT "ruling_requests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "task_versions" (
    "id" UUID NOT NULL,
    "task_id" UUID NOT NULL,
    "revision" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT,
    "replaced_by_id" UUID NOT NULL,
    "replaced_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "task_versions_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "quest_versions_quest_id_id_idx" ON "quest_versions"("quest_id", "id");

-- CreateIndex
CREATE INDEX "ruling_requests_quest_id_id_idx" ON "ruling_requests"("quest_id", "id");

-- CreateIndex
CREATE INDEX "ruling_requests_open" ON "ruling_requests"("quest_id") WHERE (closed_at IS NULL);

-- CreateIndex
CREATE INDEX "task_versions_task_id_id_idx" ON "task_versions"("task_id", "id");

-- AddForeignKey
ALTER TABLE "quest_versions" ADD CONSTRAINT "quest_versions_quest_id_fkey" FOREIGN KEY ("quest_id") REFERENCES "quests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ruling_requests" ADD CONSTRAINT "ruling_requests_quest_id_fkey" FOREIGN KEY ("quest_id") REFERENCES "quests"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "task_versions" ADD CONSTRAINT "task_versions_task_id_fkey" FOREIGN KEY ("task_id") REFERENCES "tasks"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- An invitation or application to a seat without a reward of its own holds the whole quest's.
UPDATE proposals SET reward_seats = greatest(1, (
  SELECT count(*) FROM seats
  WHERE quest_id = role.quest_id AND (NOT closed OR proposals.status <> 'PENDING')))
FROM quest_roles AS role
WHERE role.id = proposals.role_id AND proposals.kind <> 'OFFER' AND proposals.reward_amount IS NOT NULL
  AND NOT EXISTS (SELECT FROM seats WHERE role_id = role.id AND reward_amount IS NOT NULL);

-- An offer of only a deadline, for such a seat, named no amount at all.
UPDATE proposals
SET reward_amount = quest.reward_amount, reward_currency = quest.reward_currency, reward_seats = in_use.seats
FROM quests AS quest,
  LATERAL (SELECT count(*) AS seats FROM seats WHERE quest_id = quest.id AND NOT closed) AS in_use
WHERE quest.party_id = proposals.party_id AND proposals.kind = 'OFFER' AND proposals.status = 'PENDING'
  AND proposals.reward_amount IS NULL AND quest.reward_amount IS NOT NULL AND in_use.seats > 1;

CREATE UNIQUE INDEX ruling_requests_one_open ON ruling_requests (quest_id, coalesce(seat_id, quest_id))
  WHERE closed_at IS NULL;
