from crews.models import Alert


def test_only_a_severe_and_likely_defect_calls_a_crew_and_only_once(camera):
    def alerts_after(kind, size_m, score):
        camera.drive([45], [(kind, 50, 0, size_m)], score=score)
        return Alert.objects.count()

    assert alerts_after("manhole", 1, 0.9) == 0
    assert alerts_after("transverse_crack", 4, 0.9) == 0
    assert alerts_after("debris", 1, 0.9) == 0  # its class is unvalidated
    assert alerts_after("pothole", 1, 0.26) == 0
    assert alerts_after("pothole", 0.2, 0.5) == 0
    assert alerts_after("pothole", 1, 0.6) == 1
    assert alerts_after("pothole", 1, 0.9) == 1


def test_the_first_crew_to_acknowledge_takes_the_alert(camera, signed_in):
    camera.drive([45], [("pothole", 50, 0, 1)])
    first, second = signed_in("crew"), signed_in("crew")
    url = f"/api/v1/alerts/{Alert.objects.get().pk}/"
    assert first.post(f"{url}acknowledge/").json()["acknowledged_by"] == first.user.username
    assert "has taken" in second.post(f"{url}acknowledge/").json()["detail"]
    assert second.get("/api/v1/alerts/?open=true").json()["results"] == []
