-- AlterTable
ALTER TABLE "webhooks" ADD COLUMN     "run_id" UUID;
