import cv2

from detection.vision.boxes import Pixels


def as_jpeg(image: Pixels, quality: int, longest_px: int | None = None) -> bytes:
    if longest_px and (share := longest_px / max(image.shape[:2])) < 1:
        size = [max(1, round(side * share)) for side in image.shape[1::-1]]
        image = cv2.resize(image, size, interpolation=cv2.INTER_AREA)
    ordered = cv2.cvtColor(image, cv2.COLOR_RGB2BGR)
    return bytes(cv2.imencode(".jpg", ordered, [cv2.IMWRITE_JPEG_QUALITY, quality])[1])
